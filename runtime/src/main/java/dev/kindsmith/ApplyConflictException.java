package dev.kindsmith;

import dev.kindsmith.common.apply.ApplyOutcome;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldStep;
import dev.kindsmith.common.value.ItemKey;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;

/** An apply would change fields that other managers own. A server answers that with 409. */
public final class ApplyConflictException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Conflict> conflicts;

  ApplyConflictException(List<Claim> owners) {
    super(ApplyOutcome.describeConflicts(owners));
    this.conflicts =
        owners.stream()
            .flatMap(
                owner ->
                    owner.fields().paths().stream()
                        .map(path -> new Conflict(owner.manager(), pathOf(path))))
            .toList();
  }

  /** One for each field and each of its owners. */
  public List<Conflict> conflicts() {
    return conflicts;
  }

  private static FieldPath pathOf(List<FieldStep> steps) {
    return new FieldPath(
        ValuePath.of(
            steps.stream()
                .<Object>map(step -> step.isField() ? step.name() : ItemKey.of(step.content()))
                .toList()));
  }

  /**
   * A field that the apply would change, and a manager that owns it.
   *
   * @param fieldPath such as {@code spec.containers[name=app].image}
   */
  public record Conflict(String manager, FieldPath fieldPath) {}
}
