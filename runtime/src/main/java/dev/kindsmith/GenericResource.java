package dev.kindsmith;

import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.bind.Printer;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.spi.Contents;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of any kind, with typed metadata and the rest as plain JSON values. Its {@code
 * toString} shows only the metadata's values, because it may be a Secret.
 */
@SuppressWarnings("exports") // The base class has nothing that a user needs to name.
public final class GenericResource extends Packed implements K8sObject {
  private static final Shape SHAPE =
      Shape.ofTable(
              new GenericResource(null),
              TableFormat.VERSION,
              "type preserveUnknown anyKind\napiVersion string\nkind string\nmetadata struct:0")
          .register();

  /** Lets Spring's binder see the class, and so refuse it; see {@link Packed}. */
  private GenericResource() {
    super(null);
    throw new UnsupportedOperationException("A GenericResource cannot be empty.");
  }

  private GenericResource(@Nullable Contents contents) {
    super(contents);
  }

  /**
   * The object that a map of JSON values describes.
   *
   * @throws K8sJsonException if the metadata does not fit, or a value has no JSON form
   */
  public static GenericResource fromMap(Map<String, ?> map) {
    return (GenericResource) PlainDecoder.fromMap(SHAPE, map);
  }

  /** A typed object, to embed in another. */
  public static GenericResource of(K8sObject object) {
    return fromMap(object.asMap());
  }

  /** Typed Args, to embed in another object. */
  public static GenericResource of(ArgsOf<? extends K8sObject> args) {
    return fromMap(args.asMap());
  }

  /**
   * This object as an instance of a generated class.
   *
   * @throws K8sJsonException if it is of another kind, or does not fit
   */
  public <T> T as(Class<T> type) {
    return type.cast(PlainDecoder.fromMap(Shape.of(type), asMap()));
  }

  /**
   * {@inheritDoc}
   *
   * @throws MissingFieldException if the object has none
   */
  @Override
  public String apiVersion() {
    return Slots.required(this, 0);
  }

  /**
   * {@inheritDoc}
   *
   * @throws MissingFieldException if the object has none
   */
  @Override
  public String kind() {
    return Slots.required(this, 1);
  }

  @Override
  public ObjectMeta metadata() {
    return Slots.valueOrBlank(this, 2);
  }

  @Override
  public Map<String, @Nullable Object> asMap() {
    return Plain.asMap(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return Equality.same(this, other);
  }

  @Override
  public int hashCode() {
    return Equality.hash(this);
  }

  @Override
  public String toString() {
    return Printer.print(this);
  }

  @Override
  protected Object create(Contents contents) {
    return new GenericResource(contents);
  }

  @Override
  protected Class<?> link(int position) {
    return ObjectMeta.class;
  }
}
