package dev.kindsmith.tests.support;

import java.util.LinkedHashMap;
import java.util.Map;

/** Java sources for a compile test, by path. */
public record Sources(Map<String, String> byPath) {
  private static final String IMPORTS =
      "import dev.kindsmith.*; import dev.kindsmith.annotation.*; import dev.kindsmith.meta.v1.*;"
          + " import java.util.*;";

  public static Sources none() {
    return new Sources(Map.of());
  }

  /** One type, as {@link #and} takes it. */
  public static Sources of(String qualifiedName, String body) {
    return none().and(qualifiedName, body);
  }

  /** Adds a type. Its package line and the usual imports go on line 1, before the body's own. */
  public Sources and(String qualifiedName, String body) {
    int dot = qualifiedName.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
    return andFile(qualifiedName.replace('.', '/') + ".java", header + IMPORTS + " " + body);
  }

  /** Adds a file exactly as given. */
  public Sources andFile(String path, String text) {
    Map<String, String> more = new LinkedHashMap<>(byPath);
    more.put(path, text);
    return new Sources(more);
  }
}
