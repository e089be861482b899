package dev.kindsmith.internal.server;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.apply.ApplyOutcome;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.ConfigCheck;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.apply.FieldStep;
import dev.kindsmith.common.apply.KindVersions;
import dev.kindsmith.common.apply.MergeLayout;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A live object and its owners, as one manager finds them when it applies to one subresource. */
public final class Ownership {
  private final Shape shape;
  private final Map<String, @Nullable Object> live;
  private final List<Claim> claims;
  private final Claim ours;

  /**
   * @param live null if the object does not exist yet
   * @param subresource {@code status}, or empty for the object itself
   */
  public Ownership(Shape shape, @Nullable K8sObject live, String manager, String subresource) {
    if (manager.isEmpty()) {
      throw new IllegalArgumentException("A field manager needs a name.");
    } else if (!shape.schema().isResource()) {
      throw new IllegalArgumentException(
          "A " + shape.name() + " has no schema to merge by. Use a generated class of its kind.");
    }
    this.shape = shape.as(Variant.OUTPUT);
    this.live = live == null ? Map.of() : Trees.copyObject(live.asMap());
    this.claims = Claim.readAll(this.live);
    Claim none =
        new Claim(manager, true, subresource, shape.schema().apiVersion(), "", FieldSet.EMPTY);
    this.ours = claims.stream().filter(none::isSameEntry).findFirst().orElse(none);
  }

  /** What a forced apply does. The outcome's object is as a server would store it. */
  public ApplyOutcome apply(Map<String, @Nullable Object> intent) {
    requireSameObject(intent);
    MergeLayout layout = ServerLayout.of(shape, live, claims, intent);
    List<String> problems = ConfigCheck.problems(intent, layout);
    if (!problems.isEmpty()) {
      throw new IllegalArgumentException("The intent cannot be applied: " + problems.get(0) + ".");
    }
    Map<String, @Nullable Object> before = live.isEmpty() ? null : live;
    ApplyOutcome outcome =
        scope()
            .fieldManager(KindVersions.alike(layout))
            .apply(before, intent, ours.manager(), Instant.now());
    return new ApplyOutcome(
        StoredForm.of(shape, scope().confine(before, outcome.object())),
        outcome.claims(),
        outcome.conflicts());
  }

  /** The object after the manager has replaced or patched it. */
  public Map<String, @Nullable Object> update(K8sObject updated) {
    Map<String, @Nullable Object> object = StoredForm.of(shape, Trees.copyObject(updated.asMap()));
    requireSameObject(object);
    Map<String, @Nullable Object> before = live.isEmpty() ? null : live;
    KindVersions versions = KindVersions.alike(ServerLayout.of(shape, live, claims, object));
    return scope()
        .confine(
            before,
            scope().fieldManager(versions).update(before, object, ours.manager(), Instant.now()));
  }

  /** Whether an apply would change the object or its owners, or be refused. */
  public boolean wouldChange(Map<String, @Nullable Object> intent) {
    // These two are preconditions, not fields.
    Trees.object(intent.get("metadata")).keySet().removeAll(Set.of("resourceVersion", "uid"));
    requireSameObject(intent);
    if (!ConfigCheck.problems(intent, ServerLayout.of(shape, live, claims, intent)).isEmpty()) {
      return true;
    }
    ApplyOutcome outcome = apply(intent);
    return !timeless(outcome.claims()).equals(timeless(claims))
        || Drift.exists(
            shape,
            Claim.record(List.of(), outcome.object()),
            StoredForm.of(shape, Claim.record(List.of(), live)));
  }

  /** The manager's fields, and those that name the object. */
  public Map<String, @Nullable Object> extract() {
    return Extraction.of(shape, live, ours, ServerLayout.of(shape, live, claims, Map.of()));
  }

  private static Set<Claim> timeless(List<Claim> claims) {
    return claims.stream().map(claim -> claim.at("")).collect(Collectors.toSet());
  }

  /** The server's records count for more than the class, which may not match the CRD. */
  private WriteScope scope() {
    boolean ownsStatusDirectly =
        ours.subresource().isEmpty()
            && !ours.fields().child(FieldStep.field(WriteScope.STATUS)).isEmpty();
    boolean hasStatus =
        claims.stream().anyMatch(claim -> claim.subresource().equals(WriteScope.STATUS))
            || (shape.serving().hasStatusSubresource() && !ownsStatusDirectly);
    return new WriteScope(shape, hasStatus, ours.subresource());
  }

  private void requireSameObject(Map<String, @Nullable Object> intent) {
    for (String field : List.of("name", "namespace", "uid", "resourceVersion")) {
      Object meant = Trees.at(intent, "metadata", field);
      Object found = Trees.at(live, "metadata", field);
      if (meant != null && found != null && !meant.equals(found)) {
        throw new IllegalArgumentException(
            "The intent has the " + field + " " + meant + ", but the object has " + found + ".");
      }
    }
  }
}
