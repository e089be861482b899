package dev.kindsmith.josdk.internal;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.Bytes;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.operator.Owners;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One desired object as it is applied: with its namespace, its mark and, unless it is remote, its
 * controller reference.
 */
final class Intent<R extends K8sObject> {
  private final ArgsOf<R> desired;
  private final OwnedSource<R, ?> source;
  private final HasMetadata primary;
  private final K8sObject owner;
  private final ResourceID id;

  /** Made on first use, because most reconciliations find their objects settled. */
  private @Nullable ArgsOf<R> args;

  Intent(ArgsOf<R> desired, OwnedSource<R, ?> source, HasMetadata primary, K8sObject owner) {
    this.desired = desired;
    this.source = source;
    this.primary = primary;
    this.owner = owner;
    ObjectMeta given = K8sObjects.metadataOf(desired);
    String name = given.name().orElse("");
    String namespace =
        ResourceType.of(source.cache.type()).isNamespaced()
            ? given
                .namespace()
                .filter(text -> !text.isEmpty())
                .or(owner.metadata()::namespace)
                .orElse("")
            : null;
    if (name.isEmpty() || "".equals(namespace)) {
      throw new IllegalStateException(
          "An object that %s desires has no %s."
              .formatted(source.name(), name.isEmpty() ? "name" : "namespace"));
    }
    this.id = new ResourceID(name, namespace);
    Map<String, String> labels = new HashMap<>(given.labels());
    labels.putAll(source.mark.labels(primary));
    if (!source.cache.selector().matches(labels)) {
      throw new IllegalStateException(
          "An object that %s desires lacks the labels of its selector, %s."
              .formatted(source.name(), source.cache.selector()));
    }
  }

  ResourceID id() {
    return id;
  }

  boolean isRemote() {
    return Tie.isRemote(id, ResourceID.fromResource(primary));
  }

  /** What the dependent asked for, before any of this was added. */
  ArgsOf<R> desired() {
    return desired;
  }

  ArgsOf<R> args() {
    if (args == null) {
      Map<String, @Nullable Object> fields = marked(desired.asMap());
      Map<String, @Nullable Object> metadata = Trees.objectIn(fields, "metadata");
      metadata.compute("namespace", (key, old) -> id.getNamespace().orElse(null));
      // Args that were copied from a live object must not bring that object's identity along.
      metadata.remove("uid");
      metadata.remove("resourceVersion");
      foldStringData(fields);
      args = controlled(sameClass(desired, fields));
    }
    return args;
  }

  /** A live object with the mark and the controller reference, and nothing else changed. */
  R claiming(R live) {
    return controlled(sameClass(live, marked(live.asMap())));
  }

  private <V> V controlled(V object) {
    return isRemote() ? object : Owners.withController(object, owner);
  }

  private Map<String, @Nullable Object> marked(Map<String, ?> object) {
    Map<String, @Nullable Object> fields = Trees.copyObject(object);
    Map<String, @Nullable Object> metadata = Trees.objectIn(fields, "metadata");
    Trees.objectIn(metadata, "labels").putAll(new TreeMap<>(source.mark.labels(primary)));
    Trees.objectIn(metadata, "annotations").put(Mark.PRIMARY, Mark.annotation(primary));
    return fields;
  }

  /**
   * A server stores a Secret's {@code stringData} as {@code data}, but records the owner of {@code
   * stringData}. A key that a later apply left out would stay, so the keys are applied as data.
   */
  private static void foldStringData(Map<String, @Nullable Object> fields) {
    if ("v1".equals(fields.get("apiVersion")) && "Secret".equals(fields.get("kind"))) {
      // The map is applied even if it is empty. Without it a server would drop the whole of it,
      // with the keys that others applied as stringData, since those have no owner.
      Map<String, @Nullable Object> data = Trees.objectIn(fields, "data");
      if (fields.remove("stringData") instanceof Map<?, ?> texts) {
        texts.forEach(
            (key, text) ->
                data.put((String) key, Bytes.ofUtf8(Objects.toString(text, "")).toBase64()));
      }
    }
  }

  @SuppressWarnings("unchecked") // The copy is read as the model's own class.
  private static <V> V sameClass(V model, Map<String, @Nullable Object> fields) {
    return (V) K8sJson.read(K8sJson.write(fields), model.getClass());
  }
}
