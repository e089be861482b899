package dev.kindsmith.common.schema;

import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A plain value with its place in a schema, and the one read-only walk over both. A walk visits a
 * value before its parts, and goes on into them if the visitor returns true. The visitor also gets
 * nulls, and values that the schema does not describe or that have another type than it says.
 *
 * @param parent the list or the object that holds the value, or null where the walk started
 */
public record SchemaValue(
    SchemaCursor place, @Nullable Object value, ValuePath path, @Nullable SchemaValue parent) {
  /** Where a walk starts. Its paths lead from here. */
  public static SchemaValue of(SchemaCursor place, @Nullable Object value) {
    return new SchemaValue(place, value, ValuePath.TOP, null);
  }

  /** Walks with a server's view of the schema: see {@link SchemaCursor#child}. */
  public void walkServed(Predicate<SchemaValue> visitor) {
    walk(visitor, false);
  }

  /** Walks with the Java class's view: see {@link SchemaCursor#declaredChild}. */
  public void walkDeclared(Predicate<SchemaValue> visitor) {
    walk(visitor, true);
  }

  private void walk(Predicate<SchemaValue> visitor, boolean asDeclared) {
    if (!visitor.test(this)) {
      return;
    }
    if (value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        new SchemaValue(place.item(), items.get(i), path.then(i), this).walk(visitor, asDeclared);
      }
    } else if (value instanceof Map<?, ?> entries) {
      for (Map.Entry<?, ?> entry : entries.entrySet()) {
        String key = entry.getKey().toString();
        SchemaCursor child = asDeclared ? place.declaredChild(key) : place.child(key);
        new SchemaValue(child, entry.getValue(), path.then(key), this).walk(visitor, asDeclared);
      }
    }
  }

  /** The field's name or the map's key; empty for a list's item, and where the walk started. */
  public String key() {
    return parent != null && path.last() instanceof String key ? key : "";
  }

  /** The place of what holds the value; {@link SchemaCursor#UNKNOWN} where the walk started. */
  public SchemaCursor parentPlace() {
    return parent == null ? SchemaCursor.UNKNOWN : parent.place;
  }

  /** Whether the value is a list or an object, and the schema describes one of that sort here. */
  public boolean hasDescribedParts() {
    return value instanceof List<?>
        ? place.is(ValueKind.LIST)
        : value instanceof Map<?, ?> && (place.is(ValueKind.MAP) || place.declaredType() != null);
  }

  /** Whether the value is marked as sensitive, or lies inside one that is. */
  public boolean isSensitive() {
    return place.has(Facet.SENSITIVE) || (parent != null && parent.isSensitive());
  }

  /** The path alone, since the value may be sensitive. */
  @Override
  public String toString() {
    return path.toString();
  }
}
