package dev.kindsmith.internal.store;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.value.EnumTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The type of a field or of its items, with the classes that it names linked on first use. */
public final class Type {
  /** Whether the value is a String, Integer, Long or Boolean, stored as it is read. */
  public final boolean isSimple;

  /** Whether the value is a string, and any text will do. */
  public final boolean isPlainString;

  /** Whether accessors give the value, or a part of it, in another form than it is stored in. */
  public final boolean isConverted;

  /** The form in which accessors give this level, if that is not its kind's class. */
  public final @Nullable JavaForm form;

  private final ValueKind kind;
  private final ValueType schema;
  private final @Nullable Type element;
  private final Variant variant;
  private final Slotted links;

  // Racy on purpose: both are immutable, and every thread computes an equal value.
  private @Nullable Shape shape;
  private @Nullable EnumTable enumTable;

  Type(ValueType schema, Variant variant, Slotted links) {
    this.kind = schema.kind();
    this.form = JavaForm.readFrom(schema);
    this.isConverted = JavaForm.isConverted(schema);
    this.isPlainString = kind == ValueKind.STRING && form == null;
    this.isSimple =
        isPlainString
            || kind == ValueKind.INT
            || kind == ValueKind.LONG
            || kind == ValueKind.BOOLEAN;
    this.schema = schema;
    this.element = schema.element() == null ? null : new Type(schema.element(), variant, links);
    this.variant = schema.has(Facet.PARTIAL) ? Variant.PATCH : variant;
    this.links = links;
  }

  /** The type of a place in an output class, which must be described and not the top. */
  public static Type at(SchemaCursor place) {
    return new Type(place.requireType(), Variant.OUTPUT, ((Shape) place.requireOwner()).prototype);
  }

  public ValueKind kind() {
    return kind;
  }

  /** Whether the value is a part of a Patch. */
  public boolean isInPatch() {
    return variant == Variant.PATCH;
  }

  public Facets facets() {
    return schema.facets();
  }

  public boolean has(Facet facet) {
    return schema.has(facet);
  }

  /** The type of a list's items or a map's values. */
  public Type element() {
    return Objects.requireNonNull(element);
  }

  /**
   * The shape of a struct, in its owner's variant unless it is partial, or of a generic resource.
   */
  public Shape shape() {
    Shape linked = shape;
    if (linked == null) {
      if (kind == ValueKind.GENERIC_RESOURCE) {
        linked = Shape.of(links.linkAnyKind(null));
      } else {
        linked = Shape.of(target());
        linked = variant == Variant.OUTPUT ? linked : linked.as(variant);
      }
      shape = linked;
    }
    return linked;
  }

  public boolean hasEnumKeys() {
    return schema.hasEnumKeys();
  }

  /** The table of an enum, or of a map's keys. */
  public EnumTable enumTable() {
    EnumTable linked = enumTable;
    if (linked == null) {
      linked =
          hasEnumKeys()
              ? new EnumTable(
                  target(), facets().all(Facet.MAP_KEY_CONSTANT), facets().all(Facet.MAP_KEY))
              : new EnumTable(
                  target(), facets().all(Facet.ENUM_CONSTANT), facets().all(Facet.ENUM));
      enumTable = linked;
    }
    return linked;
  }

  private Class<?> target() {
    return Objects.requireNonNull(links.link(Integer.parseInt(schema.requireTarget())));
  }
}
