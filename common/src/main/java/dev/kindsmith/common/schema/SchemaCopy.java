package dev.kindsmith.common.schema;

import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An object whose class was reused for a CRD's copy of its schema. A server goes by the copy, which
 * may be older than the class or say less, so the field records the difference in {@link
 * Facet#COPY} and {@link Facet#LACKS}.
 *
 * @param declared every field of the class
 * @param served those that the copy has too
 */
public record SchemaCopy(Map<String, SchemaCursor> declared, Map<String, SchemaCursor> served) {
  /** What a server acts on, and so what the copy decides. The other facets stay the class's. */
  private static final Set<Facet> SERVERS_FACETS =
      EnumSet.of(
          Facet.REQUIRED,
          Facet.PRESERVE_UNKNOWN,
          Facet.JSON_TYPE,
          Facet.KEPT_FIELDS,
          Facet.TYPELESS,
          Facet.ATOMIC,
          Facet.GRANULAR,
          Facet.LIST_SET,
          Facet.LIST_KEY,
          Facet.ENUM,
          Facet.DEFAULT,
          Facet.FILLED,
          Facet.FORMAT,
          Facet.MINIMUM,
          Facet.MAXIMUM,
          Facet.EXCLUSIVE_MINIMUM,
          Facet.EXCLUSIVE_MAXIMUM,
          Facet.MULTIPLE_OF,
          Facet.MIN_SIZE,
          Facet.MAX_SIZE,
          Facet.PATTERN,
          Facet.RULE,
          Facet.COMBINATORS,
          Facet.COPY,
          Facet.LACKS);

  static SchemaCopy of(ObjectType type, Facets ofField) {
    Map<String, SchemaCursor> declared = new LinkedHashMap<>(type.fieldCursors());
    for (String table : ofField.all(Facet.COPY)) {
      for (FieldSchema field : TableFormat.read(table).fields()) {
        // The class may be of another minor than at compile time, and lack the field.
        declared.computeIfPresent(
            field.wireName(),
            (name, own) -> SchemaCursor.of(asCopied(own.requireType(), field.type()), type));
      }
    }
    Map<String, SchemaCursor> served = new LinkedHashMap<>(declared);
    ofField.all(Facet.LACKS).forEach(served::remove);
    return new SchemaCopy(
        Collections.unmodifiableMap(declared), Collections.unmodifiableMap(served));
  }

  /** Those of the facets that a copy decides. */
  public static Facets decidedByCopy(Facets facets) {
    return select(facets, true);
  }

  /**
   * The facets that record a difference.
   *
   * @param differing the fields as the copy has them, with only the facets that it decides
   */
  public static Facets describe(List<FieldSchema> differing, List<String> lacking) {
    Facets facets = Facets.NONE.with(Facet.LACKS, lacking);
    return differing.isEmpty()
        ? facets
        : facets.with(Facet.COPY, TableFormat.write(new TypeSchema(Facets.NONE, differing)));
  }

  private static ValueType asCopied(ValueType own, ValueType copy) {
    return new ValueType(
        own.kind(),
        own.element() == null || copy.element() == null
            ? own.element()
            : asCopied(own.element(), copy.element()),
        own.target(),
        select(own.facets(), false).with(copy.facets()));
  }

  private static Facets select(Facets facets, boolean servers) {
    Facets kept = facets;
    for (Facet facet : facets.keys()) {
      if (SERVERS_FACETS.contains(facet) != servers) {
        kept = kept.without(facet);
      }
    }
    return kept;
  }
}
