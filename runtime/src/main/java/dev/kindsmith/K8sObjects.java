package dev.kindsmith;

import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.bind.Conversions;
import dev.kindsmith.internal.bind.Digest;
import dev.kindsmith.internal.bind.PartSearch;
import dev.kindsmith.internal.bind.PathEdit;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.meta.v1.ObjectMetaArgs;
import dev.kindsmith.meta.v1.ObjectMetaPatch;
import dev.kindsmith.spi.Struct;
import dev.kindsmith.spi.StructBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds and changes the parts of any object: an output, Args or Patch of any generated class, a
 * {@link K8sList} or a {@link GenericResource}. A changed copy shares all that did not change, and
 * keeps unknown fields. Any other object is an {@link IllegalArgumentException}.
 */
@SuppressWarnings({
  "unchecked",
  "overloads"
}) // A copy has its object's class, and no class is of two variants.
public final class K8sObjects {
  private K8sObjects() {}

  /**
   * A part of an object, and where it is. The text of a sensitive part shows its path alone.
   *
   * @param <P> the part's class
   */
  public static final class Found<P> {
    private final FieldPath fieldPath;
    private final P value;
    private final boolean isSensitive;

    private Found(FieldPath fieldPath, P value, boolean isSensitive) {
      this.fieldPath = fieldPath;
      this.value = value;
      this.isSensitive = isSensitive;
    }

    /** The way to the part, with each list's item by its position. */
    public FieldPath fieldPath() {
      return fieldPath;
    }

    /** The part. */
    public P value() {
      return value;
    }

    @Override
    public String toString() {
      return fieldPath + ": " + (isSensitive ? "<hidden>" : value);
    }
  }

  /**
   * The value at a path; empty if it is absent. A patch's removal is JSON's null.
   *
   * @throws K8sJsonException if the object's class has no such path
   */
  public static Optional<JsonValue> get(Object object, FieldPath path) {
    return Optional.ofNullable(PathEdit.get(slotted(object), path.steps));
  }

  /**
   * A copy with a value at a path. Objects on the way are started as needed, and an item is
   * appended if the path names it by keys that no item has, or by the position after the last.
   *
   * @param value anything that {@code fromMap} takes there. Null takes the value out, and {@code
   *     JsonValue.of(null)} writes a null, which in a Patch is a removal
   * @throws K8sJsonException if the class has no such path, or the value does not fit there
   * @throws MissingFieldException if the result is Args and lacks required fields
   */
  public static <T> T with(T object, FieldPath path, @Nullable Object value) {
    return (T) PathEdit.with(slotted(object), path.steps, value);
  }

  /**
   * Each part of a type, in the order of the fields, with a part before those inside it. Only
   * fields that can lead to the type are entered, so a {@code GenericResource} yields only its
   * metadata's parts.
   *
   * @param type a generated class, or a value type such as {@code Quantity}. Parts of another
   *     variant are converted to it
   */
  public static <P> List<Found<P>> findAll(Object object, Class<P> type) {
    List<Found<P>> found = new ArrayList<>();
    PartSearch.find(
        slotted(object),
        type,
        (path, part, isSensitive) ->
            found.add(new Found<>(new FieldPath(path), type.cast(part), isSensitive)));
    return List.copyOf(found);
  }

  /**
   * A copy in which each part that {@link #findAll} finds is replaced, the innermost first. If
   * nothing changes, the object itself.
   *
   * @throws IllegalArgumentException if just one of the object and the type is a Patch, since
   *     removals would be lost
   */
  public static <T, P> T replaceAll(T object, Class<P> type, UnaryOperator<P> change) {
    return (T)
        PartSearch.replace(
            slotted(object),
            type,
            part -> Objects.requireNonNull(change.apply(type.cast(part)), "the replacement"));
  }

  /** The Args as their output class, with every field that they have. No default is filled in. */
  public static <T> T toOutput(ArgsOf<T> args) {
    return (T) Conversions.convert(slotted(args), Shape.ofObject(args).as(Variant.OUTPUT));
  }

  /** The metadata of a kind's Args, which is empty if they have none. */
  public static ObjectMeta metadataOf(ArgsOf<? extends K8sObject> args) {
    return metadata(args);
  }

  /** The metadata that a kind's Patch sets, without its removals. */
  public static ObjectMeta metadataOf(PatchOf<? extends K8sObject> patch) {
    return metadata(patch);
  }

  private static ObjectMeta metadata(Object object) {
    Field field = Objects.requireNonNull(Shape.ofObject(object).field("metadata"));
    return (ObjectMeta)
        Conversions.convert(
            Slots.valueOrBlank(slotted(object), field.index()), Shape.of(ObjectMeta.class));
  }

  /** A copy with edited metadata. */
  public static <T extends K8sObject> T editMetadata(T object, Consumer<ObjectMeta.Builder> edit) {
    return withMetadata(object, ObjectMeta.class, edit);
  }

  /** A copy of a kind's Args with edited metadata. */
  public static <T extends ArgsOf<?>> T editMetadata(
      T args, Consumer<ObjectMetaArgs.Builder> edit) {
    return withMetadata(args, ObjectMetaArgs.class, edit);
  }

  /** A copy of a kind's Patch with edited metadata. */
  public static <T extends PatchOf<?>> T editMetadata(
      T patch, Consumer<ObjectMetaPatch.Builder> edit) {
    return withMetadata(patch, ObjectMetaPatch.class, edit);
  }

  private static <T, B> T withMetadata(T object, Class<? extends Struct> type, Consumer<B> edit) {
    Field field = Shape.ofObject(object).field("metadata");
    if (field == null
        || field.type().kind() != ValueKind.STRUCT
        || field.type().shape().type() != type) {
      throw new IllegalArgumentException(
          Shape.ofObject(object).name() + " has no object metadata.");
    }
    Object builder = Slots.<Struct>valueOrBlank(slotted(object), field.index()).toBuilder();
    edit.accept((B) builder);
    return with(object, FieldPath.parse("metadata"), ((StructBuilder<?, ?>) builder).build());
  }

  /**
   * A SHA-256 in lower-case hex, which equal objects share in every run and every release. So the
   * order of a map's keys does not count, and nor does the spelling of a quantity, a time or a
   * number. It covers sensitive values, and so lets a guess at a weak one be checked.
   *
   * @param object also a {@link JsonValue}
   */
  public static String digest(Object object) {
    return Digest.of(object instanceof JsonValue ? object : slotted(object));
  }

  static Slotted slotted(Object object) {
    if (Objects.requireNonNull(object, "object") instanceof Slotted slotted) {
      return slotted;
    }
    throw new IllegalArgumentException(
        object.getClass().getName() + " is not a class that Kindsmith generated.");
  }
}
