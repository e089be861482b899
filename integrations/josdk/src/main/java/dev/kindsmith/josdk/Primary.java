package dev.kindsmith.josdk;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchOf;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.fabric8.Fabric8Models;
import dev.kindsmith.josdk.internal.sdk.ReadLimits;
import io.fabric8.kubernetes.api.model.FieldsV1;
import io.fabric8.kubernetes.api.model.ManagedFieldsEntry;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The mutable form in which the SDK holds a primary resource. {@code @K8sPrimary} generates its
 * subclasses. It keeps all but the metadata as plain JSON values, so an object that does not fit
 * its class cannot stop the SDK's informer.
 *
 * @param <T> the kind's output class
 */
@SuppressWarnings("serial") // fabric8 makes it Serializable, but copies it only through JSON.
public abstract class Primary<T extends K8sObject> extends CustomResource<Object, Object> {
  private final transient Class<T> type;
  private final Map<String, @Nullable Object> otherFields = new LinkedHashMap<>();

  /** Called by generated code. */
  protected Primary(Class<T> type) {
    this.type = type;
  }

  /** Called by the classes that Kindsmith 1 generated, which users' jars still hold. */
  protected Primary(Class<T> type, Function<T, PatchOf<T>> unused) {
    this(type);
  }

  /**
   * A serialization for {@code KubernetesClientBuilder.withKubernetesSerialization} that reads
   * whatever a server can store. With Jackson's default limits, one object with a key of 50,000
   * characters fails a whole list. A controller raises its own client's limits in the same way.
   */
  public static KubernetesSerialization serialization() {
    KubernetesSerialization serialization = new KubernetesSerialization();
    ReadLimits.lift(serialization);
    return serialization;
  }

  /**
   * This as an immutable object, converted on each call.
   *
   * @throws dev.kindsmith.K8sJsonException if it does not fit its class
   */
  public final T object() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("apiVersion", getApiVersion());
    fields.put("kind", getKind());
    fields.put("metadata", Fabric8Models.toKindsmith(getMetadata(), JsonValue.class));
    if (spec != null) {
      fields.put("spec", spec);
    }
    fields.putAll(otherFields);
    if (status != null) {
      fields.put("status", status);
    }
    return K8sJson.read(K8sJson.write(fields), type);
  }

  /**
   * Takes the metadata, and makes the sets of its managed fields read-only. As fabric8's own maps
   * those are most of what a cached primary weighs.
   */
  @Override
  public final void setMetadata(ObjectMeta metadata) {
    super.setMetadata(metadata);
    if (metadata != null && metadata.getManagedFields() != null) {
      for (ManagedFieldsEntry entry : metadata.getManagedFields()) {
        FieldsV1 fields = entry.getFieldsV1();
        if (fields != null) {
          fields.setAdditionalProperties(
              Trees.object(JsonValue.of(fields.getAdditionalProperties()).toPlain()));
        }
      }
    }
  }

  /** As {@link #object()}, converted once for all the steps of a reconciliation. */
  final T objectIn(Context<?> context) {
    var attributes = context.managedWorkflowAndDependentResourceContext();
    synchronized (attributes) {
      Converted known = attributes.get(Converted.class, Converted.class).orElse(null);
      if (known == null || !known.isOf(this)) {
        known = new Converted(this, getMetadata().getResourceVersion(), object());
        attributes.put(Converted.class, known);
      }
      return type.cast(known.object);
    }
  }

  private record Converted(Primary<?> primary, @Nullable String resourceVersion, K8sObject object) {
    @SuppressWarnings(
        "ReferenceEquality") // To compare two copies would cost as much as to convert.
    boolean isOf(Primary<?> other) {
      return primary == other
          && Objects.equals(resourceVersion, other.getMetadata().getResourceVersion());
    }
  }

  final Class<T> type() {
    return type;
  }

  @JsonAnyGetter
  final Map<String, @Nullable Object> otherFields() {
    return otherFields;
  }

  @JsonAnySetter
  final void putOtherField(String name, @Nullable Object value) {
    otherFields.put(name, value);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Primary<?> that
        && super.equals(that)
        && otherFields.equals(that.otherFields);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(super.hashCode(), otherFields);
  }

  /** The kind and the name alone, because the SDK logs this and a field may be sensitive. */
  @Override
  public final String toString() {
    String namespace = getMetadata().getNamespace();
    return getKind() + " " + (namespace == null ? "" : namespace + "/") + getMetadata().getName();
  }
}
