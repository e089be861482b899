package dev.kindsmith.common.schema;

import dev.kindsmith.common.text.Spelling;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object type. A resource's first three fields are apiVersion, kind and metadata.
 *
 * @param fields in the order of the constructor and of JSON output
 */
public record TypeSchema(Facets facets, List<FieldSchema> fields) {
  /** How many leading fields of a resource are constants: apiVersion and kind. */
  public static final int CONSTANT_FIELDS = 2;

  /** Takes a copy of the fields. */
  public TypeSchema {
    fields = List.copyOf(fields);
  }

  /** Whether this is a top-level kind. */
  public boolean isResource() {
    return facets.has(Facet.KIND);
  }

  /** A resource's group, version and kind. */
  public GroupVersionKind kind() {
    return new GroupVersionKind(
        Objects.requireNonNull(facets.get(Facet.GROUP)),
        Objects.requireNonNull(facets.get(Facet.VERSION)),
        Objects.requireNonNull(facets.get(Facet.KIND)));
  }

  /** A resource's {@code apiVersion}. */
  public String apiVersion() {
    return kind().apiVersion();
  }

  /** The field with this wire name, or null. */
  public @Nullable FieldSchema field(String wireName) {
    for (FieldSchema field : fields) {
      if (field.wireName().equals(wireName)) {
        return field;
      }
    }
    return null;
  }

  /**
   * The wire name that an unknown name was likely meant for, be it a Java name or misspelt; or
   * null.
   */
  public @Nullable String nearestField(String name) {
    return fields.stream()
        .filter(field -> field.javaName().equals(name))
        .map(FieldSchema::wireName)
        .findFirst()
        .orElse(Spelling.nearest(name, fields.stream().map(FieldSchema::wireName).toList()));
  }

  /** Whether this is the runtime's class for an object of any kind. */
  public boolean isGeneric() {
    return facets.has(Facet.ANY_KIND);
  }
}
