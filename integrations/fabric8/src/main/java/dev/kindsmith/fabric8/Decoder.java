package dev.kindsmith.fabric8;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.SharingReader;
import dev.kindsmith.fabric8.internal.JsonOutline;
import dev.kindsmith.meta.v1.ListMeta;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads everything that a server sends about one kind, informers' lists and events included.
 *
 * @param sharing for pages and events, whose objects go into a cache
 */
record Decoder<T extends K8sObject>(ServedKind<T> type, @Nullable SharingReader sharing) {
  /** A page of a list, in which each object has been read or has failed on its own. */
  record Page<T extends K8sObject>(ListMeta metadata, List<Entry<T>> entries) {
    /** Throws an {@link UnreadableObjectException} for the first object that does not fit. */
    List<T> objects() {
      return entries.stream().map(Entry::requireObject).toList();
    }
  }

  /**
   * A decoder that shares equal values between objects. Secrets read as generic objects are the
   * exception: nothing marks their data as sensitive, so the pool of shared values would keep it.
   */
  static <T extends K8sObject> Decoder<T> forCache(ServedKind<T> type) {
    boolean isUntypedSecret = type.type() == GenericResource.class && type.isCore("Secret");
    return new Decoder<>(type, isUntypedSecret ? null : SharingReader.create());
  }

  /** Throws an {@link UnreadableObjectException}. */
  T object(byte[] json) {
    return entry(json).requireObject();
  }

  /** Throws an {@link UnreadableObjectException} for the first object that does not fit. */
  K8sList<T> list(byte[] json) {
    K8sList<T> list;
    try {
      list = K8sJson.readList(json, type.type());
    } catch (K8sJsonException misfit) {
      itemByItem(json).entries().forEach(Entry::requireObject);
      throw misfit;
    }
    if (list.items().stream().noneMatch(Decoder::lacksKind)) {
      return list;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(list.asMap());
    fields.put("items", list.items().stream().map(this::withKind).toList());
    return K8sJson.readList(K8sJson.write(fields), type.type());
  }

  Page<T> page(byte[] json) {
    try {
      K8sList<T> list =
          sharing == null
              ? K8sJson.readList(json, type.type())
              : sharing.readList(json, type.type());
      return new Page<>(
          list.metadata(), list.items().stream().map(item -> new Entry<>(withKind(item))).toList());
    } catch (K8sJsonException misfit) {
      return itemByItem(json);
    }
  }

  /** One object, or why it does not fit. Throws only if the text is not a JSON object. */
  Entry<T> entry(byte[] json) {
    try {
      return new Entry<>(
          withKind(
              sharing == null ? K8sJson.read(json, type.type()) : sharing.read(json, type.type())));
    } catch (K8sJsonException misfit) {
      ObjectMeta metadata = identity(new JsonOutline(json).member("metadata"));
      return new Entry<>(metadata, new UnreadableObjectException(type.kind(), metadata, misfit));
    }
  }

  private Page<T> itemByItem(byte[] json) {
    JsonOutline list = new JsonOutline(json);
    List<JsonOutline> items =
        list.member("items")
            .items()
            .orElseThrow(
                () ->
                    new KubernetesClientException(
                        "The server sent no list of " + type.plural() + "."));
    return new Page<>(
        K8sJson.read(list.member("metadata").json(), ListMeta.class),
        items.stream().map(item -> entry(item.json())).toList());
  }

  /** The items of a built-in kind's list do not say their kind, and only a class knows its own. */
  private T withKind(T object) {
    if (!lacksKind(object)) {
      return object;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("apiVersion", type.apiVersion());
    fields.put("kind", type.kind());
    object.asMap().forEach(fields::putIfAbsent);
    return type.type().cast(GenericResource.fromMap(fields));
  }

  private static boolean lacksKind(K8sObject object) {
    return object instanceof GenericResource && object.asMap().get("kind") == null;
  }

  /** Only what identifies the object, since the fault may lie in the rest of its metadata. */
  private static ObjectMeta identity(JsonOutline metadata) {
    Map<String, Object> identity = new HashMap<>();
    for (String key : List.of("name", "namespace", "uid", "resourceVersion")) {
      metadata.member(key).text().ifPresent(value -> identity.put(key, value));
    }
    return ObjectMeta.fromMap(identity);
  }
}
