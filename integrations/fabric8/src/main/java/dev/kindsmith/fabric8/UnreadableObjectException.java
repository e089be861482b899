package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object on a server that does not fit its class. The cause has the path of the field. */
public final class UnreadableObjectException extends KubernetesClientException {
  private static final long serialVersionUID = 1L;

  /** Null for a cluster-scoped object. */
  private final @Nullable String namespace;

  /** The object's name. */
  private final String name;

  UnreadableObjectException(String kind, ObjectMeta metadata, K8sJsonException cause) {
    super("Cannot read " + kind + " " + Entry.key(metadata) + ": " + cause.getMessage(), cause);
    this.namespace = metadata.namespace().orElse(null);
    this.name = metadata.name().orElse("");
  }

  /** The object's namespace, unless it is cluster-scoped. */
  public Optional<String> namespace() {
    return Optional.ofNullable(namespace);
  }

  /** The object's name. */
  public String name() {
    return name;
  }
}
