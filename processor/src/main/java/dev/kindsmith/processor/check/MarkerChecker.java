package dev.kindsmith.processor.check;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeCatalog;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that a field's merge markers suit its type. */
final class MarkerChecker {
  private MarkerChecker() {}

  static Optional<Problem> check(FieldSchema field, Origin origin, TypeCatalog catalog) {
    ValueType type = field.type();
    ValueKind items = type.kind() == ValueKind.LIST ? type.requireElement().kind() : null;
    boolean keyed = type.has(Facet.MERGE_KEY);
    if (Stream.of(Facet.MERGE_KEY, Facet.LIST_SET, Facet.ATOMIC).filter(type::has).count() > 1) {
      return Optional.of(CheckMessage.MARKER_CONFLICT.at(origin, field.javaName()));
    } else if (keyed && items != ValueKind.STRUCT) {
      return misplaced("ListKeys", "a list of declared objects", field, origin);
    } else if (type.has(Facet.LIST_SET) && (items == null || !items.isScalar())) {
      return misplaced("ListSet", "a list of scalars", field, origin);
    } else if (type.has(Facet.ATOMIC) && type.kind().isScalar()) {
      return misplaced("Atomic", "a list, a map or an object", field, origin);
    } else if (type.has(Facet.RETAIN_KEYS) && type.kind() != ValueKind.STRUCT && !keyed) {
      return misplaced("RetainKeys", "an object or a list with @ListKeys", field, origin);
    } else if (keyed) {
      return catalog
          .find(type.requireElement().requireTarget())
          .flatMap(item -> keyAdvice(type.facets().all(Facet.LIST_KEY), item.schema()))
          .map(advice -> CheckMessage.LIST_KEY.at(origin, field.javaName(), advice));
    }
    return Optional.empty();
  }

  private static Optional<String> keyAdvice(List<String> keys, TypeSchema item) {
    List<String> scalars =
        item.fields().stream()
            .filter(field -> field.type().kind().isScalar())
            .map(FieldSchema::wireName)
            .toList();
    for (String key : keys) {
      if (!scalars.contains(key)) {
        String nearest = Spelling.nearest(key, scalars);
        return Optional.of(
            nearest == null
                ? String.format("\"%s\" is not among %s.", key, scalars)
                : String.format("Write \"%s\" for \"%s\".", nearest, key));
      }
    }
    return keys.isEmpty() || Set.copyOf(keys).size() < keys.size()
        ? Optional.of("Choose from " + scalars + ".")
        : Optional.empty();
  }

  private static Optional<Problem> misplaced(
      String marker, String suits, FieldSchema field, Origin origin) {
    return Optional.of(CheckMessage.MARKER_TYPE.at(origin, marker, suits, field.javaName()));
  }

  /**
   * A server writes the keys of a list, and the items of a set, into {@code managedFields} and into
   * conflicts, where nothing can hide them.
   */
  static Optional<Problem> checkSecrecy(CatalogType owner, FieldSchema field, Origin origin) {
    SchemaCursor place = SchemaCursor.root(owner).child(field.wireName());
    if (field.has(Facet.SENSITIVE) && isRecordedByValue(place, new HashSet<>())) {
      return Optional.of(CheckMessage.SENSITIVE_ITEMS.at(origin, field.javaName()));
    }
    return place.listKeys().stream()
        .filter(key -> place.item().child(key).has(Facet.SENSITIVE))
        .findFirst()
        .map(key -> CheckMessage.SENSITIVE_KEY.at(origin, key, field.javaName()));
  }

  private static boolean isRecordedByValue(SchemaCursor place, Set<SchemaCursor> seen) {
    SchemaCursor element = place.element();
    return seen.add(place)
        && !place.isAtomic()
        && (place.is(ValueKind.LIST)
            || (element == null ? place.fields().values() : List.of(element))
                .stream().anyMatch(inner -> isRecordedByValue(inner, seen)));
  }
}
