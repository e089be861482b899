package dev.kindsmith;

import dev.kindsmith.common.admit.UnknownFields;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.meta.v1.ListMeta;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes generated objects as JSON. What is read is written back, unknown fields too.
 *
 * <p>Reading throws {@link K8sJsonException} for bad JSON, and {@link MissingFieldException} for
 * Args that lack required fields. Streams are left open. All methods are thread-safe.
 */
public final class K8sJson {
  private K8sJson() {}

  /** Reads an instance of a generated class, a {@link GenericResource} or a {@link JsonValue}. */
  public static <T> T read(byte[] json, Class<T> type) {
    return type.cast(JsonReading.read(json, shapeOf(type), null));
  }

  /** As {@link #read(byte[], Class)}, from text. */
  public static <T> T read(String json, Class<T> type) {
    return read(json.getBytes(StandardCharsets.UTF_8), type);
  }

  /** As {@link #read(byte[], Class)}, from a stream. */
  public static <T> T read(InputStream json, Class<T> type) throws IOException {
    return type.cast(JsonReading.read(json, shapeOf(type)));
  }

  /**
   * As {@link #read(String, Class)}, for text that a person wrote, such as a setting. A field that
   * the class does not know is refused and not kept, since it is most likely misspelt.
   */
  public static <T> T readStrictly(String json, Class<T> type) {
    T value = read(json, type);
    if (value instanceof Slotted object) {
      UnknownFields.find(
          Slots.shape(object).cursor(),
          Plain.asMap(object),
          (path, problem) -> {
            throw new K8sJsonException(
                type.getSimpleName() + " at " + path + ": " + problem, path.toString(), 0, 0);
          });
    }
    return value;
  }

  /** Reads a list of one kind, such as a {@code PodList}. */
  @SuppressWarnings("unchecked") // The shape is for this item class.
  public static <T> K8sList<T> readList(byte[] json, Class<T> itemType) {
    return (K8sList<T>) JsonReading.read(json, K8sList.shapeFor(itemType), null);
  }

  /** As {@link #readList(byte[], Class)}, from text. */
  public static <T> K8sList<T> readList(String json, Class<T> itemType) {
    return readList(json.getBytes(StandardCharsets.UTF_8), itemType);
  }

  /** As {@link #readList(byte[], Class)}, from a stream. */
  @SuppressWarnings("unchecked") // The shape is for this item class.
  public static <T> K8sList<T> readList(InputStream json, Class<T> itemType) throws IOException {
    return (K8sList<T>) JsonReading.readList(json, K8sList.shapeFor(itemType));
  }

  /**
   * Reads a list of any length in little memory, by handing each item to the action as it arrives.
   * The action may have had some items by the time that an error is thrown.
   *
   * @return the list's metadata
   */
  public static <T> ListMeta readEach(
      InputStream json, Class<T> itemType, Consumer<? super T> action) throws IOException {
    return readEach(json, itemType, action, null);
  }

  static <T> ListMeta readEach(
      InputStream json, Class<T> itemType, Consumer<? super T> action, @Nullable Pool pool)
      throws IOException {
    Object list =
        JsonReading.readEach(
            json,
            K8sList.shapeFor(itemType),
            pool,
            item -> {
              if (item != null) {
                action.accept(itemType.cast(item));
              }
            });
    return ((K8sList<?>) list).metadata();
  }

  /** Compact UTF-8 JSON for a generated object, a value type, or maps and lists of them. */
  public static byte[] write(Object value) {
    return JsonWriting.write(Objects.requireNonNull(value, "value"));
  }

  /** As {@link #write(Object)}, to a stream. */
  public static void write(Object value, OutputStream out) throws IOException {
    JsonWriting.write(Objects.requireNonNull(value, "value"), out);
  }

  /** As {@link #write(Object)}, as text. */
  public static String writeString(Object value) {
    return new String(write(value), StandardCharsets.UTF_8);
  }

  private static @Nullable Shape shapeOf(Class<?> type) {
    if (type == K8sList.class) {
      throw new IllegalArgumentException("A K8sList needs its item class. Use K8sJson.readList.");
    }
    return type == JsonValue.class ? null : Shape.of(type);
  }
}
