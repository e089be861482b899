package dev.kindsmith;

import dev.kindsmith.common.builtin.FieldHistory;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A deprecated field that an object sets. For its kind as a whole, see {@link ApiLifecycle}. */
public final class DeprecatedField {
  private static final List<String> BUILT_IN_PACKAGES =
      List.of("dev.kindsmith.kubernetes.", "dev.kindsmith.");
  private static final FieldHistory UNDATED = new FieldHistory(null, null, null);

  private final ValuePath path;
  private final FieldHistory history;
  private final String advice;

  private DeprecatedField(ValuePath path, FieldHistory history, String advice) {
    this.path = path;
    this.history = history;
    this.advice = advice;
  }

  /**
   * The deprecated fields that have a value, at any depth and in the object's order. A built-in
   * type's are those that the target deprecates, whichever minor its class is from. A custom type's
   * are those that its declaration or schema does.
   *
   * @param object of any generated class
   * @throws IllegalArgumentException if Kindsmith did not generate the object's class
   */
  public static List<DeprecatedField> findIn(Object object, KubernetesMinor target) {
    List<DeprecatedField> found = new ArrayList<>();
    SchemaCursor top = Shape.ofObject(object).cursor();
    SchemaValue.of(top, Plain.asMap((Packed) object))
        .walkDeclared(
            value -> {
              DeprecatedField deprecated = at(value, target.number);
              if (deprecated != null) {
                found.add(deprecated);
              }
              return deprecated == null && value.place().isDescribed();
            });
    return List.copyOf(found);
  }

  private static @Nullable DeprecatedField at(SchemaValue value, int minor) {
    ObjectType owner = value.parentPlace().declaredType();
    if (owner == null || value.value() == null) {
      return null;
    }
    String name = value.key();
    SchemaCursor field = value.place();
    for (String prefix : BUILT_IN_PACKAGES) {
      if (owner.className().startsWith(prefix) && !name.equals(FieldHistory.WHOLE_TYPE)) {
        String type = owner.className().substring(prefix.length());
        FieldHistory history = FieldHistory.deprecatedIn(minor, type, name);
        if (history != null) {
          return new DeprecatedField(value.path(), history, history.advice());
        }
      }
    }
    // A ready-made class's own marks hold for its own minor, which need not be the target.
    String reason =
        field.isDescribed() && !owner.isReadyMade()
            ? field.requireType().facets().get(Facet.DEPRECATED)
            : null;
    return reason == null
        ? null
        : new DeprecatedField(
            value.path(), UNDATED, reason.isBlank() ? "Its schema deprecates it." : reason);
  }

  /** Where the field is in the object. */
  public FieldPath fieldPath() {
    return new FieldPath(path);
  }

  /** The minor that deprecates it; empty for a custom type, or if upstream does not say. */
  public Optional<KubernetesMinor> deprecatedIn() {
    return Optional.ofNullable(history.deprecated()).map(KubernetesMinor::new);
  }

  /** The minor from which the field is gone, or is still accepted but no longer works. */
  public Optional<KubernetesMinor> removedIn() {
    return Optional.ofNullable(history.removed()).map(KubernetesMinor::new);
  }

  /** The wire name of the field beside it that takes over. */
  public Optional<String> replacement() {
    return Optional.ofNullable(history.replacement());
  }

  /** These facts in sentences, for a message; for a custom type, the reason that it gives. */
  public String advice() {
    return advice;
  }

  @Override
  public String toString() {
    return fieldPath() + ": " + advice;
  }
}
