package dev.kindsmith.testing;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.testing.internal.request.ApiCall;

/** A request that a {@link FakeCluster} received. Immutable. */
public final class FakeRequest {
  private final ApiCall call;

  FakeRequest(ApiCall call) {
    this.call = call;
  }

  /** What it asks for. */
  public ApiVerb verb() {
    return call.verb();
  }

  /** The kind that it is about. */
  public ResourceType<?> type() {
    return call.kind().type();
  }

  /** Whether it has this verb, and is about this kind. */
  public boolean is(ApiVerb verb, Class<? extends K8sObject> kind) {
    ResourceType<?> other = ResourceType.of(kind);
    return verb() == verb
        && type().group().equals(other.group())
        && type().kind().equals(other.kind());
  }

  /** The namespace; empty for a cluster-scoped kind, and for all namespaces. */
  public String namespace() {
    return call.namespace();
  }

  /** The object's name; empty for a collection, and for a name that is yet to be generated. */
  public String name() {
    return call.objectName();
  }

  /** Such as {@code status}; empty for the object itself. */
  public String subresource() {
    return call.subresource();
  }

  /** The field manager that it names, or else the first word of its User-Agent. */
  public String manager() {
    return call.manager();
  }

  /** The body as it was sent, sensitive values included; empty if there is none. */
  public String body() {
    return call.http().text();
  }

  /** Such as {@code APPLY Deployment shop/web status}. It never shows the body. */
  @Override
  public String toString() {
    String object = namespace().isEmpty() ? name() : namespace() + "/" + name();
    return String.join(" ", verb().name(), type().kind(), object, subresource()).strip();
  }
}
