package dev.kindsmith.example.operator;

import dev.kindsmith.Selector;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.Map;

/** What the objects of a Database are called, and how they are labelled. */
final class Names {
  private static final String LABEL = "operator.example.com/database";
  private static final String SHARD = "operator.example.com/shard";

  private Names() {}

  static String of(Database database) {
    return database.metadata().name().orElseThrow();
  }

  static Map<String, String> labels(Database database) {
    return Map.of(LABEL, of(database));
  }

  static String of(Database database, int shard) {
    return of(database) + suffix(shard);
  }

  /** The first shard has the Database's own name, so that adding shards renames nothing. */
  static String suffix(int shard) {
    return shard == 0 ? "" : "-s" + shard;
  }

  static Map<String, String> labels(Database database, int shard) {
    return shard == 0
        ? labels(database)
        : Map.of(LABEL, of(database), SHARD, Integer.toString(shard));
  }

  static Selector selector(Database database) {
    return Selector.of(LabelSelector.builder().matchLabels(labels(database)).build());
  }
}
