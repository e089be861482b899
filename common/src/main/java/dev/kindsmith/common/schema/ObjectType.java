package dev.kindsmith.common.schema;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An object type, and the way to the types that its fields mention. Thread-safe if the subclass is.
 */
public abstract class ObjectType {
  private volatile @Nullable Places places;
  private volatile @Nullable Serving serving;

  private record Places(
      SchemaCursor top,
      Map<String, SchemaCursor> fields,
      Map<List<String>, Map<String, SchemaCursor>> partialFields) {}

  /** For subclasses. */
  protected ObjectType() {}

  /** The type's fields and facets: the same instance on each call. */
  public abstract TypeSchema schema();

  /** What messages call the type. */
  public abstract String name();

  /** The qualified name of the type's output class. */
  public abstract String className();

  /**
   * The type behind a struct or a generic resource that one of the fields mentions, or null if it
   * is not known.
   */
  public abstract @Nullable ObjectType resolve(ValueType type);

  /** How a server serves the type. */
  public final Serving serving() {
    Serving known = serving;
    if (known == null) {
      known = Serving.of(this);
      serving = known;
    }
    return known;
  }

  /** Whether the type is from one of the jars of the built-in API. */
  public final boolean isReadyMade() {
    return className().startsWith("dev.kindsmith.kubernetes.");
  }

  final SchemaCursor top() {
    return places().top;
  }

  final Map<String, SchemaCursor> fieldCursors() {
    return places().fields;
  }

  /** The fields of a partial object of this type, in a list with these keys or in none. */
  final Map<String, SchemaCursor> partialFieldCursors(List<String> keys) {
    return places().partialFields.computeIfAbsent(keys, this::makePartialFields);
  }

  private Map<String, SchemaCursor> makePartialFields(List<String> keys) {
    Map<String, SchemaCursor> fields = new LinkedHashMap<>();
    for (FieldSchema field : schema().fields()) {
      ValueType type = Partials.field(field.type(), keys.contains(field.wireName()));
      fields.put(field.wireName(), SchemaCursor.of(type, this));
    }
    return Collections.unmodifiableMap(fields);
  }

  private Places places() {
    Places known = places;
    return known != null ? known : makePlaces();
  }

  // Locked, so that each place has one cursor, by which callers may key their caches.
  private synchronized Places makePlaces() {
    Places known = places;
    if (known == null) {
      Map<String, SchemaCursor> fields = new LinkedHashMap<>();
      for (FieldSchema field : schema().fields()) {
        fields.put(field.wireName(), SchemaCursor.of(field.type(), this));
      }
      known =
          new Places(
              SchemaCursor.topOf(this),
              Collections.unmodifiableMap(fields),
              new ConcurrentHashMap<>());
      places = known;
    }
    return known;
  }
}
