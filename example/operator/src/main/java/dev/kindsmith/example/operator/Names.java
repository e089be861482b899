package dev.kindsmith.example.operator;

import dev.kindsmith.Selector;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.Map;

/** What the objects of a Database are called, and how they are labelled. */
final class Names {
  private static final String LABEL = "operator.example.com/database";

  /** Picks the objects of any Database. */
  static final Selector ANY_DATABASE = Selector.parse(LABEL);

  private Names() {}

  static String of(Database database) {
    return database.metadata().name().orElseThrow();
  }

  static Map<String, String> labels(Database database) {
    return Map.of(LABEL, of(database));
  }

  static Selector selector(Database database) {
    return Selector.of(LabelSelector.builder().matchLabels(labels(database)).build());
  }
}
