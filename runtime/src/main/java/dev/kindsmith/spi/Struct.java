package dev.kindsmith.spi;

import dev.kindsmith.Change;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.bind.Conversions;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.bind.Edits;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.bind.FieldChange;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.bind.Printer;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated class. Fields are numbered as in the table. Each helper takes a
 * parameter, so that none can meet a user's accessor.
 */
// The table fixes each type, and the base class has nothing that a user needs to name.
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "exports"})
public abstract class Struct extends Packed {
  /** Wraps what the runtime packed; with null, makes the prototype that a class registers. */
  protected Struct(@Nullable Contents contents) {
    super(contents);
  }

  /** Takes a public constructor's arguments. */
  protected Struct(Class<? extends Struct> type, @Nullable Object... arguments) {
    super(Edits.construct(Shape.of(type), arguments));
  }

  /** Registers an output class, given its field table in pieces. */
  protected static void registerOutput(Struct prototype, int format, String... table) {
    Shape.ofTable(prototype, format, String.join("", table)).register();
  }

  /** Registers an Args class. */
  protected static void registerArgs(Struct prototype, Class<? extends Struct> output) {
    Shape.ofVariant(prototype, Variant.ARGS, output).register();
  }

  /** Registers a Patch class. */
  protected static void registerPatch(Struct prototype, Class<? extends Struct> output) {
    Shape.ofVariant(prototype, Variant.PATCH, output).register();
  }

  /** An instance with no field set. */
  protected static Struct blank(Class<? extends Struct> type) {
    return (Struct) Shape.of(type).blank();
  }

  /** The instance that a map describes. */
  protected static Struct decode(Class<? extends Struct> type, Map<String, ?> map) {
    return (Struct) PlainDecoder.fromMap(Shape.of(type), map);
  }

  /** A field that must be there. */
  protected final <T> T required(int field) {
    return Slots.required(this, field);
  }

  /** A field that may be absent. */
  protected final <T> Optional<T> optional(int field) {
    return Optional.ofNullable(Slots.<T>optional(this, field));
  }

  /** A list, which is empty if absent. */
  protected final <T> List<T> list(int field) {
    List<T> list = Slots.value(this, field);
    return list == null ? Collections.emptyList() : list;
  }

  /** A map, which is empty if absent. */
  protected final <T> Map<String, T> map(int field) {
    Map<String, T> map = Slots.value(this, field);
    return map == null ? Collections.emptyMap() : map;
  }

  /** A field in the form that was declared for it, or else its default or an empty collection. */
  protected final <T> T converted(int field) {
    return (T) DeclaredValues.orFallback(this, field);
  }

  /** A field that may be absent, in the form that was declared for it. */
  protected final <T> Optional<T> optionalConverted(int field) {
    return Optional.ofNullable((T) DeclaredValues.orNull(this, field));
  }

  /** The number of the one field that a union has. */
  protected static int chosenMember(Struct union) {
    return DeclaredValues.chosenMember(union);
  }

  /** A nested object, which is blank if absent. */
  protected final <T> T orBlank(int field) {
    return Slots.valueOrBlank(this, field);
  }

  /** What a patch does to a field. */
  protected final <T> Change<T> change(int field) {
    return new FieldChange<>(this, field);
  }

  /** This object as another variant of its type. */
  protected final Struct convert(Class<? extends Struct> variant) {
    return (Struct) Conversions.convert(this, Shape.of(variant));
  }

  /** A builder that starts with this object's fields, unknown ones included. */
  // As a StructBuilder, it would make the JVM load each class's builder just to verify the class.
  public abstract Object toBuilder();

  /** A deep, read-only view of plain JSON values, keyed by wire name. */
  public final Map<String, @Nullable Object> asMap() {
    return Plain.asMap(this);
  }

  /** Whether the other is of this class and has the same fields, unknown ones included. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return Equality.same(this, other);
  }

  @Override
  public final int hashCode() {
    return Equality.hash(this);
  }

  /** The fields that are set, with sensitive values hidden. */
  @Override
  public final String toString() {
    return Printer.print(this);
  }
}
