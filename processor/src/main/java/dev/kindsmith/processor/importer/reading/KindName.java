package dev.kindsmith.processor.importer.reading;

import java.util.List;

/** A group, version and kind. */
record KindName(String group, String version, String kind) {
  static final String KEYWORD = "x-kubernetes-group-version-kind";

  /**
   * The kinds that an OpenAPI definition (as a list) or operation (as an object) is marked with.
   */
  static List<KindName> listedIn(Node owner) {
    if (!owner.has(KEYWORD)) {
      return List.of();
    }
    Node mark = owner.get(KEYWORD);
    return (mark.isObject() ? List.of(mark) : mark.items())
        .stream()
            .map(
                entry ->
                    new KindName(
                        entry.get("group").urlSegment(),
                        entry.get("version").urlSegment(),
                        entry.get("kind").text()))
            .filter(name -> !name.version.isEmpty() && !name.kind.isEmpty())
            .toList();
  }
}
