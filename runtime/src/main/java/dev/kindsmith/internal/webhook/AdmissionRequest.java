package dev.kindsmith.internal.webhook;

import static dev.kindsmith.common.value.Trees.text;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An admission request, with what its handler has said so far. Its objects are decoded when they
 * are asked for, so that a stored object which the class cannot read can be repaired or deleted.
 */
public final class AdmissionRequest<T extends K8sObject> {
  private static final Set<String> OPERATIONS = Set.of("CREATE", "UPDATE", "DELETE", "CONNECT");
  private static final String OBJECT = "object";
  private static final String OLD_OBJECT = "oldObject";

  private final ResourceType<T> type;
  private final ReviewBody body;
  private final Map<String, T> decoded = new HashMap<>();
  private final List<Validation.Violation> violations = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final boolean carriesOwnKind;
  private @Nullable K8sJsonException lastMisfit;

  /** A request that cannot be answered, with words that show no value. */
  static final class BadRequest extends IllegalStateException {
    private static final long serialVersionUID = 1;

    BadRequest(String why) {
      super(why);
    }
  }

  /** Throws {@link BadRequest} if the request is malformed, or is for another kind. */
  AdmissionRequest(ResourceType<T> type, ReviewBody body) {
    this.type = type;
    this.body = body;
    if (!OPERATIONS.contains(operation())
        || !body.hasObject(subject())
        || (operation().equals("UPDATE") && !body.hasObject(OLD_OBJECT))) {
      throw new BadRequest("The request needs an operation, and the objects that go with it.");
    }
    carriesOwnKind =
        new GroupVersionKind(type.group(), type.version(), type.kind()).equals(carriedKind());
    if (!carriesOwnKind && !isForOwnSubresource()) {
      throw new BadRequest(
          "This webhook is for %s %s, and the request is for another kind or version. Correct the rules that register it."
              .formatted(type.apiVersion(), type.kind()));
    }
  }

  private String subject() {
    return operation().equals("DELETE") ? OLD_OBJECT : OBJECT;
  }

  private GroupVersionKind carriedKind() {
    if (body.hasObject("kind")) {
      Object named = body.tree("kind");
      return new GroupVersionKind(
          text(named, "group"), text(named, "version"), text(named, "kind"));
    }
    Object object = body.tree(subject());
    return GroupVersionKind.of(text(object, "apiVersion"), text(object, "kind"));
  }

  /** A request for {@code scale}, {@code exec} or {@code eviction} carries a kind of its own. */
  private boolean isForOwnSubresource() {
    Object resource = body.tree("resource");
    return !body.text("subResource").isEmpty()
        && !carriedKind().kind().equals(type.kind())
        && (resource == null
            || (text(resource, "group").equals(type.group())
                && text(resource, "resource").equals(type.plural())));
  }

  public ReviewBody body() {
    return body;
  }

  public String operation() {
    return body.text("operation");
  }

  /** Whether the request would store a new state of an object of the webhook's kind. */
  boolean writesObject() {
    return carriesOwnKind && subject().equals(OBJECT);
  }

  /**
   * Whether the request only takes finalizers off an object that is being deleted. That must work
   * even if the class cannot read the object, which could otherwise never go.
   */
  boolean onlyFinishesDeletion() {
    if (!operation().equals("UPDATE")) {
      return false;
    }
    Map<String, @Nullable Object> before = Trees.copyObject(Trees.object(body.tree(OLD_OBJECT)));
    Map<String, @Nullable Object> after = Trees.copyObject(Trees.object(body.tree(OBJECT)));
    for (Map<String, @Nullable Object> object : List.of(before, after)) {
      Trees.object(object.get("metadata"))
          .keySet()
          .removeAll(Set.of("finalizers", "managedFields"));
    }
    return Trees.at(before, "metadata", "deletionTimestamp") != null
        && Canonical.same(before, after);
  }

  public T object() {
    if (!carriesOwnKind) {
      throw new BadRequest(
          "The handler asked for the %s, but a request for its %s carries a %s. Check subresourceObject() first, or leave that subresource out of the rules that register the webhook."
              .formatted(type.kind(), body.text("subResource"), carriedKind().kind()));
    }
    return decode(subject());
  }

  public Optional<T> oldObject() {
    return carriesOwnKind && body.hasObject(OLD_OBJECT)
        ? Optional.of(decode(OLD_OBJECT))
        : Optional.empty();
  }

  /** The new or the old object, if the request carries another kind than the webhook's. */
  public Optional<GenericResource> subresourceObject(boolean isOld) {
    String field = isOld ? OLD_OBJECT : OBJECT;
    return carriesOwnKind || !body.hasObject(field)
        ? Optional.empty()
        : Optional.of(GenericResource.fromMap(Trees.object(body.tree(field))));
  }

  private T decode(String field) {
    try {
      return decoded.computeIfAbsent(
          field,
          unused ->
              type.type()
                  .cast(
                      PlainDecoder.fromMap(Shape.of(type.type()), Trees.object(body.tree(field)))));
    } catch (K8sJsonException misfit) {
      lastMisfit = misfit;
      throw misfit;
    }
  }

  /** Whether decoding one of the request's objects threw this, and not the handler's own work. */
  @SuppressWarnings("ReferenceEquality") // It is the very exception that matters.
  boolean isMisfit(Throwable thrown) {
    return thrown == lastMisfit;
  }

  /** The objects that the handler has been given, whose sensitive values it may quote. */
  List<Map<String, @Nullable Object>> seenObjects() {
    return decoded.values().stream().map(K8sObject::asMap).toList();
  }

  public List<Validation.Violation> violations() {
    return violations;
  }

  public List<String> warnings() {
    return warnings;
  }
}
