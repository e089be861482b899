package dev.kindsmith.fabric8;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.SharingReader;
import dev.kindsmith.meta.v1.ListMeta;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads everything that a server sends about one kind, informers' lists and events included.
 *
 * @param sharing for pages and events, whose objects go into a cache
 */
record Decoder<T extends K8sObject>(ResourceType<T> type, @Nullable SharingReader sharing) {
  /** A page of a list, in which each object has been read or has failed on its own. */
  record Page<T extends K8sObject>(ListMeta metadata, List<Entry<T>> entries) {}

  /** Throws an {@link UnreadableObjectException}. */
  T object(byte[] json) {
    try {
      return K8sJson.read(json, type.type());
    } catch (K8sJsonException misfit) {
      throw unreadable(metadata(K8sJson.read(json, JsonValue.class).toPlain()), misfit);
    }
  }

  /** Throws an {@link UnreadableObjectException} for the first object that does not fit. */
  K8sList<T> list(byte[] json) {
    try {
      return K8sJson.readList(json, type.type());
    } catch (K8sJsonException misfit) {
      for (Entry<T> entry : itemByItem(json).entries()) {
        if (entry.failure() != null) {
          throw entry.failure();
        }
      }
      throw misfit;
    }
  }

  Page<T> page(byte[] json) {
    try {
      K8sList<T> list =
          sharing == null
              ? K8sJson.readList(json, type.type())
              : sharing.readList(json, type.type());
      return new Page<>(list.metadata(), list.items().stream().map(Entry::new).toList());
    } catch (K8sJsonException misfit) {
      return itemByItem(json);
    }
  }

  /** The object of a watch event. Throws only if the text is not JSON. */
  Entry<T> entry(String json) {
    try {
      byte[] utf8 = json.getBytes(StandardCharsets.UTF_8);
      return new Entry<>(
          sharing == null ? K8sJson.read(utf8, type.type()) : sharing.read(utf8, type.type()));
    } catch (K8sJsonException misfit) {
      ObjectMeta metadata = metadata(JsonValue.parse(json).toPlain());
      return new Entry<>(metadata, unreadable(metadata, misfit));
    }
  }

  private Page<T> itemByItem(byte[] json) {
    Object list = K8sJson.read(json, JsonValue.class).toPlain();
    if (!(member(list, "items") instanceof List<?> items)) {
      throw new KubernetesClientException("The server sent no list of " + type.plural() + ".");
    }
    return new Page<>(
        K8sJson.read(JsonValue.of(member(list, "metadata")).toString(), ListMeta.class),
        items.stream().map(item -> entry(JsonValue.of(item).toString())).toList());
  }

  private UnreadableObjectException unreadable(ObjectMeta metadata, K8sJsonException misfit) {
    return new UnreadableObjectException(type.kind(), metadata, misfit);
  }

  /** Only what identifies the object, since the fault may lie in the rest of its metadata. */
  private static ObjectMeta metadata(@Nullable Object object) {
    Map<String, Object> identity = new HashMap<>();
    for (String key : List.of("name", "namespace", "uid", "resourceVersion")) {
      if (member(member(object, "metadata"), key) instanceof String value) {
        identity.put(key, value);
      }
    }
    return ObjectMeta.fromMap(identity);
  }

  static @Nullable Object member(@Nullable Object object, String key) {
    return object instanceof Map<?, ?> map ? map.get(key) : null;
  }
}
