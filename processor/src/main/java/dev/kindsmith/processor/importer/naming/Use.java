package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place that needs a class, with the words that describe it.
 *
 * @param holder the object in whose field it is; null for a kind or a definition
 * @param isItem whether that field is a list or a map
 */
record Use(ObjectSchema shape, @Nullable Use holder, List<String> words, boolean isItem) {
  /** The places of all the shapes, which must include each one's holder, the preferred first. */
  static List<Use> all(List<ObjectSchema> shapes) {
    Map<String, ObjectSchema> byId = new HashMap<>();
    Deque<Use> queue = new ArrayDeque<>();
    for (ObjectSchema shape : shapes) {
      byId.put(shape.id(), shape);
      if (shape.isNamed()) {
        queue.add(new Use(shape, null, NameWords.of(shape.path().root()), false));
      }
    }
    List<Use> uses = new ArrayList<>();
    while (!queue.isEmpty()) {
      Use next = queue.remove();
      uses.add(next);
      for (FieldSchema field : next.shape.schema().fields()) {
        ObjectSchema child = byId.get(field.type().leaf().target());
        if (child != null && !child.isNamed() && byId.remove(child.id()) != null) {
          boolean isItem = field.type().kind().isCollection();
          String name = field.wireName();
          queue.add(
              new Use(child, next, isItem ? NameWords.ofItem(name) : NameWords.of(name), isItem));
        }
      }
    }
    uses.sort(Comparator.comparing(use -> use.shape.path(), SchemaPath.PREFERENCE));
    return uses;
  }

  int depth() {
    return shape.path().steps().size();
  }

  boolean isInStatus() {
    return depth() > 1 && shape.path().steps().get(0).equals("status");
  }

  /** The kind or definition that it is in. */
  String root() {
    return shape.path().root();
  }

  /**
   * The words of the objects that it is in, from the nearest out, but for its root and vague ones.
   */
  List<List<String>> surroundings() {
    List<List<String>> found = new ArrayList<>();
    for (Use outer = holder; outer != null && outer.holder != null; outer = outer.holder) {
      if (!NameWords.areVague(outer.words)) {
        found.add(outer.words);
      }
    }
    return found;
  }
}
