package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable object, or the failure to read one, in the form that fabric8's informers take. */
@SuppressWarnings("serial") // HasMetadata is Serializable, but an entry never leaves its informer.
final class Entry<T extends K8sObject> implements HasMetadata {
  private final ObjectMeta metadata;
  private final @Nullable UnreadableObjectException failure;

  /** Only {@link #fallBackOn} changes this, and it does so before an informer stores the entry. */
  private @Nullable T object;

  Entry(T object) {
    this.metadata = object.metadata();
    this.failure = null;
    this.object = object;
  }

  Entry(ObjectMeta metadata, UnreadableObjectException failure) {
    this.metadata = metadata;
    this.failure = failure;
  }

  /** The key in an informer's store. */
  static String key(ObjectMeta metadata) {
    return metadata.namespace().map(namespace -> namespace + "/").orElse("")
        + metadata.name().orElse("");
  }

  String key() {
    return key(metadata);
  }

  /** The object, or else the last version of it that could be read, or else null. */
  @Nullable T object() {
    return object;
  }

  /** The object, or else throws the failure to read it. */
  T requireObject() {
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(object);
  }

  @Nullable UnreadableObjectException failure() {
    return failure;
  }

  ObjectMeta metadata() {
    return metadata;
  }

  /**
   * Keeps the last version that could be read. An earlier entry with another uid was a different
   * object that had the same name, so it is not kept.
   */
  void fallBackOn(@Nullable Entry<T> earlier) {
    object =
        earlier != null && earlier.metadata.uid().equals(metadata.uid()) ? earlier.object : null;
  }

  /** Made on each call: fabric8's class is mutable, and too large to keep for every object. */
  @Override
  public io.fabric8.kubernetes.api.model.ObjectMeta getMetadata() {
    var identity = new io.fabric8.kubernetes.api.model.ObjectMeta();
    metadata.name().ifPresent(identity::setName);
    metadata.namespace().ifPresent(identity::setNamespace);
    metadata.uid().ifPresent(identity::setUid);
    metadata.resourceVersion().ifPresent(identity::setResourceVersion);
    return identity;
  }

  @Override
  public void setMetadata(io.fabric8.kubernetes.api.model.ObjectMeta ignored) {
    throw new UnsupportedOperationException("An entry is immutable.");
  }

  @Override
  public void setApiVersion(String ignored) {
    throw new UnsupportedOperationException("An entry is immutable.");
  }
}
