package dev.kindsmith.operator;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Time;
import dev.kindsmith.Validation;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.meta.v1.Condition;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The conditions of a status, one for each type. Immutable: a change returns a copy. */
public final class Conditions {
  private final List<Condition> conditions;
  private final @Nullable Long generation;

  private Conditions(List<Condition> conditions, @Nullable Long generation) {
    this.conditions = List.copyOf(conditions);
    this.generation = generation;
  }

  /**
   * An object's {@code status.conditions}, whatever class they have there. Each condition that is
   * then set observes the object's generation.
   *
   * @throws dev.kindsmith.K8sJsonException if they do not have the usual fields' types
   */
  public static Conditions of(K8sObject object) {
    return new Conditions(
        Trees.array(Trees.at(object.asMap(), "status", "conditions")).stream()
            .map(item -> Condition.fromMap(Trees.object(item)))
            .toList(),
        object.metadata().generation().orElse(null));
  }

  /** Conditions from anywhere else. Each that is then set observes no generation but its own. */
  public static Conditions from(List<Condition> conditions) {
    return new Conditions(conditions, null);
  }

  /**
   * Sets a condition to {@code True} or {@code False}, in its place or else at the end. Its
   * transition time becomes the present only if it is new or its status changes.
   *
   * @param reason one CamelCase word for programs
   * @param message for people; may be empty
   * @throws IllegalArgumentException if the standard schema of a condition would refuse it
   */
  public Conditions set(String type, boolean isTrue, String reason, String message) {
    return set(now(type, isTrue ? "True" : "False", reason, message));
  }

  /** As {@link #set(String, boolean, String, String)}, to {@code Unknown}. */
  public Conditions setUnknown(String type, String reason, String message) {
    return set(now(type, "Unknown", reason, message));
  }

  /**
   * As {@link #set(String, boolean, String, String)}, with the condition's own observed generation
   * if it has one, and its own time if this is a transition.
   */
  public Conditions set(Condition condition) {
    check(condition);
    int index = indexOf(condition.type());
    Condition old = index < 0 ? null : conditions.get(index);
    boolean isTransition =
        old == null
            || !condition.status().equals(field(old, "status"))
            || field(old, "lastTransitionTime") == null;
    Condition.Builder updated =
        (old == null ? condition : old)
            .toBuilder()
                .status(condition.status())
                .reason(condition.reason())
                .message(condition.message())
                .observedGeneration(condition.observedGeneration().orElse(generation));
    if (isTransition) {
      updated.lastTransitionTime(condition.lastTransitionTime());
    }
    List<Condition> changed = new ArrayList<>(conditions);
    if (index < 0) {
      changed.add(updated.build());
    } else {
      changed.set(index, updated.build());
    }
    return new Conditions(changed, generation);
  }

  /** Drops the condition of a type, if there is one. */
  public Conditions remove(String type) {
    return new Conditions(
        conditions.stream().filter(other -> !type.equals(field(other, "type"))).toList(),
        generation);
  }

  /** The condition of a type. */
  public Optional<Condition> find(String type) {
    int index = indexOf(type);
    return index < 0 ? Optional.empty() : Optional.of(conditions.get(index));
  }

  /** Whether the condition is there and {@code True}. */
  public boolean isTrue(String type) {
    return has(type, "True");
  }

  /** Whether the condition is there and {@code False}. */
  public boolean isFalse(String type) {
    return has(type, "False");
  }

  /** The conditions, read-only, for a status builder. */
  public List<Condition> toList() {
    return conditions;
  }

  /** As {@link #toList()}, as another class: {@code ConditionPatch}, or an imported kind's own. */
  public <C> List<C> toList(Class<C> type) {
    return conditions.stream().map(each -> K8sJson.read(K8sJson.write(each), type)).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Conditions that && conditions.equals(that.conditions);
  }

  @Override
  public int hashCode() {
    return conditions.hashCode();
  }

  @Override
  public String toString() {
    return conditions.toString();
  }

  private boolean has(String type, String status) {
    return find(type).filter(found -> status.equals(field(found, "status"))).isPresent();
  }

  private int indexOf(String type) {
    return conditions.stream().map(each -> field(each, "type")).toList().indexOf(type);
  }

  /** Another controller's condition may lack a field for which the accessor would throw. */
  private static @Nullable Object field(Condition condition, String name) {
    return condition.asMap().get(name);
  }

  private static Condition now(String type, String status, String reason, String message) {
    return Condition.builder()
        .type(type)
        .status(status)
        .reason(reason)
        .message(message)
        .lastTransitionTime(Time.of(Instant.now()))
        .build();
  }

  private static void check(Condition condition) {
    List<Validation.Violation> violations = Validation.check(condition).violations();
    if (!violations.isEmpty()) {
      Validation.Violation broken = violations.get(0);
      throw new IllegalArgumentException(
          "The condition's %s %s. Its type is \"%s\"."
              .formatted(broken.path(), broken.message(), condition.type()));
    }
  }
}
