package dev.kindsmith.common.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The text of a field table, which users' jars store and every later release must read.
 *
 * <p>The first line holds the type's facets. Each further line is a field: {@code wire[=java]
 * kind[:target] facet[=value]...}, then {@code > kind...} for each level of items. Inside a word,
 * percent, space, equals and line feed are written as {@code %25}, {@code %20}, {@code %3d} and
 * {@code %0a}. A reader skips facets that it does not know. Descriptions are left out.
 */
public final class TableFormat {
  /** The newest version. It rises only when an older reader would misread a table. */
  public static final int VERSION = 3;

  private static final Map<String, Facet> FACETS = new HashMap<>();
  private static final Map<String, ValueKind> KINDS = new HashMap<>();

  static {
    for (Facet facet : Facet.values()) {
      FACETS.put(facet.token, facet);
    }
    for (ValueKind kind : ValueKind.values()) {
      KINDS.put(kind.token, kind);
    }
  }

  private TableFormat() {}

  /** The oldest version whose readers understand the schema's table. */
  public static int versionOf(TypeSchema schema) {
    if (schema.facets().has(Facet.UNION)
        || schema.fields().stream().map(FieldSchema::type).anyMatch(JavaForm::isConverted)) {
      return 3;
    }
    boolean needsSecond =
        schema.fields().stream()
            .map(field -> field.type().leaf())
            .anyMatch(leaf -> leaf.kind() == ValueKind.DURATION || leaf.has(Facet.PARTIAL));
    return needsSecond ? 2 : 1;
  }

  /** The table for a schema. */
  public static String write(TypeSchema schema) {
    StringBuilder text = new StringBuilder("type");
    writeFacets(schema.facets(), text);
    for (FieldSchema field : schema.fields()) {
      text.append('\n').append(escape(field.wireName()));
      if (!field.javaName().equals(field.wireName())) {
        text.append('=').append(field.javaName());
      }
      for (ValueType type = field.type(); type != null; type = type.element()) {
        text.append(' ').append(type.kind().token);
        if (type.target() != null) {
          text.append(':').append(type.target());
        }
        writeFacets(type.facets(), text);
        if (type.element() != null) {
          text.append(" >");
        }
      }
    }
    return text.toString();
  }

  /** The schema in a table. */
  public static TypeSchema read(String table) {
    String[] lines = table.split("\n", -1);
    List<FieldSchema> fields = new ArrayList<>(lines.length - 1);
    for (int i = 1; i < lines.length; i++) {
      String[] words = lines[i].split(" ", -1);
      int equals = words[0].indexOf('=');
      String wireName = unescape(equals < 0 ? words[0] : words[0].substring(0, equals));
      String javaName = equals < 0 ? wireName : words[0].substring(equals + 1);
      fields.add(new FieldSchema(wireName, javaName, readType(words, 1)));
    }
    String[] header = lines[0].split(" ", -1);
    return new TypeSchema(readFacets(header, 1, header.length), fields);
  }

  private static void writeFacets(Facets facets, StringBuilder text) {
    for (Facet facet : facets.without(Facet.DESCRIPTION).without(Facet.REFERENCE).keys()) {
      for (String value : facets.all(facet)) {
        text.append(' ').append(facet.token);
        if (!value.isEmpty()) {
          text.append('=').append(escape(value));
        }
      }
    }
  }

  private static ValueType readType(String[] words, int start) {
    int end = start + 1;
    while (end < words.length && !words[end].equals(">")) {
      end++;
    }
    int colon = words[start].indexOf(':');
    ValueKind kind = KINDS.get(colon < 0 ? words[start] : words[start].substring(0, colon));
    if (kind == null) {
      throw new IllegalArgumentException("Unknown kind in a field table: " + words[start]);
    }
    return new ValueType(
        kind,
        end < words.length ? readType(words, end + 1) : null,
        colon < 0 ? null : words[start].substring(colon + 1),
        readFacets(words, start + 1, end));
  }

  private static Facets readFacets(String[] words, int start, int end) {
    if (start == end) {
      return Facets.NONE;
    }
    EnumMap<Facet, List<String>> values = new EnumMap<>(Facet.class);
    // A facet's values are adjacent, so each run of words is one entry.
    List<String> run = new ArrayList<>();
    Facet previous = null;
    for (int i = start; i < end; i++) {
      int equals = words[i].indexOf('=');
      Facet facet = FACETS.get(equals < 0 ? words[i] : words[i].substring(0, equals));
      if (facet == null) {
        continue;
      }
      if (facet != previous) {
        run = new ArrayList<>(1);
        values.put(facet, Collections.unmodifiableList(run));
        previous = facet;
      }
      run.add(equals < 0 ? "" : unescape(words[i].substring(equals + 1)));
    }
    return new Facets(values);
  }

  private static String escape(String word) {
    return word.replace("%", "%25").replace(" ", "%20").replace("=", "%3d").replace("\n", "%0a");
  }

  private static String unescape(String word) {
    if (word.indexOf('%') < 0) {
      return word;
    }
    return word.replace("%20", " ").replace("%3d", "=").replace("%0a", "\n").replace("%25", "%");
  }
}
