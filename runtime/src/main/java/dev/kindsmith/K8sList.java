package dev.kindsmith;

import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.bind.Printer;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.meta.v1.ListMeta;
import dev.kindsmith.spi.Contents;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A list of objects of one kind, as a server returns it.
 *
 * @param <T> the items' class
 */
@SuppressWarnings("exports") // The base class has nothing that a user needs to name.
public final class K8sList<T> extends Packed {
  private static final String TABLE =
      "type\napiVersion string\nkind string\nmetadata struct:0\nitems list > struct:1";
  private static final int API_VERSION = 0;
  private static final int KIND = 1;
  private static final int METADATA = 2;
  private static final int ITEMS = 3;

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> itemType) {
          return Shape.ofTable(new K8sList<>(itemType, null), TableFormat.VERSION, TABLE);
        }
      };

  private final Class<?> itemType;
  private final TypeSchema itemSchema;

  /** Lets Spring's binder see the class, and so refuse it; see {@link Packed}. */
  private K8sList() {
    super(null);
    throw new UnsupportedOperationException("A K8sList needs the type of its items.");
  }

  private K8sList(Class<?> itemType, @Nullable Contents contents) {
    super(contents);
    this.itemType = itemType;
    this.itemSchema = Shape.of(itemType).schema();
  }

  /** A list of the items, with the apiVersion and kind that a server would give it. */
  @SuppressWarnings("unchecked") // The shape is for this item class.
  public static <T> K8sList<T> of(Class<T> itemType, List<? extends T> items) {
    K8sList<?> blank = (K8sList<?>) shapeFor(itemType).blank();
    return (K8sList<T>)
        PlainDecoder.fromMap(
            shapeFor(itemType),
            Map.of("apiVersion", blank.apiVersion(), "kind", blank.kind(), "items", items));
  }

  static Shape shapeFor(Class<?> itemType) {
    return SHAPES.get(itemType);
  }

  /** The list's API group and version. */
  public String apiVersion() {
    String read = Slots.value(this, API_VERSION);
    return read != null ? read : itemSchema.isResource() ? itemSchema.apiVersion() : "v1";
  }

  /** The list's kind, such as {@code PodList}. */
  public String kind() {
    String read = Slots.value(this, KIND);
    return read != null ? read : typedKind();
  }

  /** The resource version and the token for the next page; empty if there was none. */
  public ListMeta metadata() {
    return Slots.valueOrBlank(this, METADATA);
  }

  /** The items, read-only. */
  public List<T> items() {
    List<T> items = Slots.value(this, ITEMS);
    return items == null ? List.of() : items;
  }

  /** A deep, read-only view of plain JSON values, keyed by wire name. */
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
    K8sList<?> list = new K8sList<>(itemType, contents);
    list.checkKind();
    return list;
  }

  @Override
  protected Class<?> link(int position) {
    return position == 0 ? ListMeta.class : itemType;
  }

  private String typedKind() {
    return Serving.listKind(itemSchema);
  }

  /** Items often lack their kind, so the list's is the only guard against reading the wrong one. */
  private void checkKind() {
    String kind = kind();
    if (kind.equals("List")) {
      return;
    }
    // A CRD may name its list anything, but only a list has items.
    boolean isAnotherKind =
        kind.endsWith("List")
            ? itemSchema.isResource() && !kind.equals(typedKind())
            : Slots.stored(this, ITEMS) == Slots.ABSENT;
    if (isAnotherKind) {
      throw new Mismatch("expected \"" + typedKind() + "\"", kind).in("kind");
    }
    if (itemSchema.isResource() && !apiVersion().equals(itemSchema.apiVersion())) {
      throw new Mismatch("expected \"" + itemSchema.apiVersion() + "\"", apiVersion())
          .in("apiVersion");
    }
  }
}
