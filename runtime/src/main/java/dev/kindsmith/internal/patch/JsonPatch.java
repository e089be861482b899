package dev.kindsmith.internal.patch;

import dev.kindsmith.JsonValue;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Applies a JSON patch, RFC 6902. Messages quote paths, never values.
 *
 * <p>A Kubernetes server is more lenient than the RFC. To it a key that an object lacks is null, so
 * that can be tested, replaced or copied; and a negative index counts from the end.
 */
public final class JsonPatch {
  private static final Pattern INDEX = Pattern.compile("0|-?[1-9][0-9]{0,8}");
  private static final Pattern BAD_ESCAPE = Pattern.compile("~(?![01])");

  /** Each copy can double a document, so a short patch could otherwise fill the heap. */
  private static final int MOST_COPIED_CHARACTERS = 16 * 1024 * 1024;

  /** Holds the document under the empty key, so that even the top has a parent. */
  private final Map<String, @Nullable Object> holder;

  private final boolean likeKubernetes;
  private long copiedCharacters;
  private String current = "";

  private JsonPatch(@Nullable Object target, boolean likeKubernetes) {
    this.likeKubernetes = likeKubernetes;
    this.holder = Trees.objectOf("", target);
  }

  /** The patched value. The target may be changed. */
  public static @Nullable Object apply(
      @Nullable Object target, List<?> operations, SchemaCursor top) {
    JsonPatch patch = new JsonPatch(target, !top.isFreeForm());
    for (int i = 0; i < operations.size(); i++) {
      patch.current = "Operation " + i + " of the JSON patch";
      patch.run(Trees.object(operations.get(i)));
    }
    return patch.holder.get("");
  }

  private void run(Map<String, @Nullable Object> operation) {
    String name = text(operation, "op");
    current += " (" + name + " " + text(operation, "path") + ")";
    List<String> path = pointer(operation, "path");
    switch (name) {
      case "add" -> add(path, value(operation));
      case "remove" -> remove(path);
      case "replace" -> replace(path, value(operation));
      case "move" -> move(pointer(operation, "from"), path);
      case "copy" -> add(path, copy(getOrNull(pointer(operation, "from"))));
      case "test" ->
          require(Canonical.same(getOrNull(path), value(operation)), "found another value");
      default -> throw failure("is of no known sort");
    }
  }

  private @Nullable Object get(List<String> path) {
    Object value = holder;
    for (String step : path) {
      if (value instanceof List<?> list) {
        value = list.get(index(step, list.size()));
      } else {
        require(Trees.object(value).containsKey(step), "names a value that is not there");
        value = Trees.object(value).get(step);
      }
    }
    return value;
  }

  private @Nullable Object getOrNull(List<String> path) {
    return likeKubernetes && parent(path) instanceof Map<?, ?> map
        ? map.get(last(path))
        : get(path);
  }

  private void add(List<String> path, @Nullable Object value) {
    Object parent = parent(path);
    String last = last(path);
    if (parent instanceof List<?> list) {
      Trees.array(list).add(last.equals("-") ? list.size() : index(last, list.size() + 1), value);
    } else {
      Trees.object(parent).put(last, value);
    }
  }

  private void replace(List<String> path, @Nullable Object value) {
    getOrNull(path);
    if (parent(path) instanceof List<?> list) {
      Trees.array(list).set(index(last(path), list.size()), value);
    } else {
      add(path, value);
    }
  }

  private void remove(List<String> path) {
    get(path);
    Object parent = parent(path);
    if (parent instanceof List<?> list) {
      list.remove(index(last(path), list.size()));
    } else {
      Trees.object(parent).remove(last(path));
    }
  }

  private void move(List<String> from, List<String> path) {
    require(
        path.size() <= from.size() || !path.subList(0, from.size()).equals(from),
        "moves a value into itself");
    Object value = get(from);
    remove(from);
    add(path, value);
  }

  private @Nullable Object copy(@Nullable Object value) {
    // JsonValue also refuses a tree that earlier operations have nested too deeply.
    copiedCharacters += JsonValue.of(value).toString().length();
    require(copiedCharacters <= MOST_COPIED_CHARACTERS, "copies too much");
    return Trees.copy(value);
  }

  private @Nullable Object parent(List<String> path) {
    Object parent = get(path.subList(0, path.size() - 1));
    require(parent instanceof Map<?, ?> || parent instanceof List<?>, "looks inside a scalar");
    return parent;
  }

  private static String last(List<String> path) {
    return path.get(path.size() - 1);
  }

  private int index(String step, int places) {
    int index = INDEX.matcher(step).matches() ? Integer.parseInt(step) : places;
    if (index < 0 && likeKubernetes) {
      index += places;
    }
    require(index >= 0 && index < places, "names an index that the array does not have");
    return index;
  }

  private List<String> pointer(Map<String, @Nullable Object> operation, String member) {
    String pointer = text(operation, member);
    require(
        (pointer.isEmpty() || pointer.startsWith("/")) && !BAD_ESCAPE.matcher(pointer).find(),
        "has a \"" + member + "\" that is no JSON pointer");
    // The first step, an empty one, leads from the holder to the document.
    return ValuePath.ofPointer("/" + pointer).steps().stream().map(Object::toString).toList();
  }

  private String text(Map<String, @Nullable Object> operation, String member) {
    if (operation.get(member) instanceof String text) {
      return text;
    }
    throw failure("needs a string \"" + member + "\"");
  }

  private @Nullable Object value(Map<String, @Nullable Object> operation) {
    require(operation.containsKey("value"), "needs a \"value\"");
    return Trees.copy(operation.get("value"));
  }

  private void require(boolean holds, String problem) {
    if (!holds) {
      throw failure(problem);
    }
  }

  private IllegalArgumentException failure(String problem) {
    return new IllegalArgumentException(current + " " + problem + ".");
  }
}
