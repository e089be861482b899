package dev.kindsmith;

import dev.kindsmith.common.admit.UnknownFields;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One reading of one manifest, which gathers its objects and its problems. */
final class ManifestFile {
  private static final int MOST_PROBLEMS = 20;
  private static final String LIST = "List";
  private static final String ITEMS = "items";
  private static final List<String> LIST_FIELDS = List.of("apiVersion", "kind", "metadata", ITEMS);

  private record Kind(String apiVersion, String name) {
    /** What the items of a typed list are, when they do not say. */
    Optional<Kind> ofItems() {
      return name.endsWith(LIST) && !name.equals(LIST)
          ? Optional.of(new Kind(apiVersion, name.substring(0, name.length() - LIST.length())))
          : Optional.empty();
    }
  }

  /** A value's position in a document, and what messages call the object that it is in. */
  private record At(Document document, ValuePath path, String object) {
    At then(List<?> steps) {
      return new At(document, path.thenAll(steps), object);
    }
  }

  private record Problem(int line, ValuePath path, String text) {}

  private final List<KindRegistry> registries;
  private final boolean strict;
  private final String source;
  private final Map<Kind, Optional<Class<? extends K8sObject>>> classes = new HashMap<>();
  private final List<K8sObject> objects = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  ManifestFile(List<KindRegistry> registries, boolean strict, String source) {
    this.registries = registries;
    this.strict = strict;
    this.source = source;
  }

  List<K8sObject> read(byte[] bytes) {
    try {
      for (Document document : Documents.read(bytes)) {
        read(document.value(), new At(document, ValuePath.TOP, ""), null);
      }
    } catch (YamlException e) {
      problems.add(new Problem(e.line(), ValuePath.TOP, String.valueOf(e.getMessage())));
    }
    if (!problems.isEmpty()) {
      throw failure("");
    }
    return List.copyOf(objects);
  }

  private void read(@Nullable Object value, At at, @Nullable Kind implied) {
    if (!(value instanceof Map<?, ?> map)) {
      report(at, "expected an object with an apiVersion and a kind");
      return;
    }
    if (implied != null && isBlank(map.get("apiVersion")) && isBlank(map.get("kind"))) {
      Map<Object, @Nullable Object> completed = new LinkedHashMap<>(map);
      completed.put("apiVersion", implied.apiVersion());
      completed.put("kind", implied.name());
      readObject(completed, implied, at);
      return;
    }
    String apiVersion = requireText(map, "apiVersion", at);
    String name = requireText(map, "kind", at);
    if (apiVersion == null || name == null) {
      return;
    }
    Kind kind = new Kind(apiVersion, name);
    if (isList(map, kind)) {
      readList(map, kind, new At(at.document(), at.path(), name));
    } else {
      readObject(map, kind, at);
    }
  }

  // kubectl takes whatever has items for a list, which would lose an object that has such a field.
  private boolean isList(Map<?, ?> map, Kind kind) {
    if (kind.name().equals(LIST) && kind.apiVersion().equals("v1")) {
      return true;
    }
    if (classOf(kind).isPresent()) {
      return false;
    }
    if (kind.ofItems().flatMap(this::classOf).isPresent()) {
      return true;
    }
    return map.containsKey(ITEMS) && (kind.name().endsWith(LIST) || areObjects(map.get(ITEMS)));
  }

  private static boolean areObjects(@Nullable Object items) {
    return items instanceof List<?> list
        && !list.isEmpty()
        && list.stream()
            .allMatch(item -> item instanceof Map<?, ?> map && map.containsKey("apiVersion"));
  }

  private void readList(Map<?, ?> list, Kind kind, At at) {
    for (Object key : list.keySet()) {
      if (strict && !LIST_FIELDS.contains(key.toString())) {
        report(at.then(List.of(key)), UnknownFields.describe(key.toString(), LIST_FIELDS));
      }
    }
    if (list.get(ITEMS) instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        read(items.get(i), at.then(List.of(ITEMS, i)), kind.ofItems().orElse(null));
      }
    } else if (list.get(ITEMS) != null) {
      report(at.then(List.of(ITEMS)), "expected an array");
    }
  }

  private void readObject(Map<?, ?> map, Kind kind, At position) {
    String name =
        map.get("metadata") instanceof Map<?, ?> metadata
                && metadata.get("name") instanceof String text
            ? " \"" + text + "\""
            : "";
    At at = new At(position.document(), position.path(), kind.name() + name);
    Shape shape = Shape.of(classOf(kind).orElse(GenericResource.class));
    if (strict) {
      UnknownFields.find(
          shape.cursor(), map, (path, problem) -> report(at.then(path.steps()), problem));
    }
    try {
      objects.add((K8sObject) PlainDecoder.KEEPING_NULLS.struct(shape, map, 0));
    } catch (Mismatch mismatch) {
      String problem = mismatch.problem();

      report(
          at.then(mismatch.path().steps()),
          mismatch.needsQuotes() ? problem + "; put the value in quotes" : problem);
    }
  }

  private @Nullable String requireText(Map<?, ?> map, String key, At at) {
    Object value = map.get(key);
    if (value instanceof String text && !text.isEmpty()) {
      return text;
    }
    String misspelt =
        map.containsKey(key)
            ? null
            : Spelling.nearest(key, map.keySet().stream().map(Object::toString).toList());
    if (misspelt != null) {
      report(at.then(List.of(misspelt)), UnknownFields.describe(misspelt, List.of(key)));
    } else {
      report(
          at.then(List.of(key)),
          isBlank(value) ? "every object needs this field" : "expected a string");
    }
    return null;
  }

  private static boolean isBlank(@Nullable Object value) {
    return value == null || value.equals("");
  }

  private Optional<Class<? extends K8sObject>> classOf(Kind kind) {
    return classes.computeIfAbsent(
        kind,
        key ->
            registries.stream()
                .flatMap(registry -> registry.find(key.apiVersion(), key.name()).stream())
                .findFirst());
  }

  private void report(At at, String problem) {
    if (problems.size() == MOST_PROBLEMS) {
      throw failure("\nThere are more problems than these " + MOST_PROBLEMS + ".");
    }

    String where =
        Stream.of(at.object(), at.path().dotted())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" at "));
    problems.add(
        new Problem(
            at.document().line(at.path()),
            at.path(),
            where.isEmpty() ? problem : where + ": " + problem));
  }

  private ManifestException failure(String ending) {
    problems.sort(Comparator.comparingInt(Problem::line));
    String message =
        problems.stream()
            .map(problem -> source + ":" + problem.line() + ": " + problem.text())
            .collect(Collectors.joining("\n", "", ending));
    return new ManifestException(message, source, problems.get(0).line(), problems.get(0).path());
  }
}
