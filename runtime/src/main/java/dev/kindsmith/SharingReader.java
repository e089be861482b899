package dev.kindsmith;

import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.meta.v1.ListMeta;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/**
 * Reads JSON as {@link K8sJson} does, but lets equal parts of the objects be one instance. Replicas
 * differ in little, so a cache of them takes about half the memory.
 *
 * <p>Keep one for each cache or informer. It is thread-safe and bounded: it remembers at most
 * 16,384 values of at most 4,096 characters each, and never a sensitive one.
 */
public final class SharingReader {
  private static final int CAPACITY = 16_384;

  private final Pool pool = new Pool(CAPACITY);

  private SharingReader() {}

  /** A reader that has seen nothing yet. */
  public static SharingReader create() {
    return new SharingReader();
  }

  /** As {@link K8sJson#read(byte[], Class)}, for a generated class or {@link GenericResource}. */
  public <T> T read(byte[] json, Class<T> type) {
    return type.cast(JsonReading.read(json, Shape.of(type), pool));
  }

  /** As {@link K8sJson#readList(byte[], Class)}. */
  @SuppressWarnings("unchecked") // The shape is for this item class.
  public <T> K8sList<T> readList(byte[] json, Class<T> itemType) {
    return (K8sList<T>) JsonReading.read(json, K8sList.shapeFor(itemType), pool);
  }

  /** As {@link K8sJson#readEach}. */
  public <T> ListMeta readEach(InputStream json, Class<T> itemType, Consumer<? super T> action)
      throws IOException {
    return K8sJson.readEach(json, itemType, action, pool);
  }
}
