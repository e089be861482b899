package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.store.Meta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Validates an object that is about to be stored. */
final class Validating {
  private static final FieldError RULES_STOPPED =
      FieldError.invalid(
          "<nil>", "null: some validation rules were not checked because the object was invalid");

  /** The required lists of an EndpointSlice, a CSINode and a LimitRange. */
  private static final Set<String> MAY_BE_EMPTY =
      Set.of("endpoints", "spec.drivers", "spec.limits");

  private Validating() {}

  /** Throws a server's 422 unless the object is valid. The live one is null for a new object. */
  static void require(
      HostedKind kind,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    String name = Meta.text(object, "name");
    List<FieldError> causes = new ArrayList<>();
    if (name.isEmpty()) {
      causes.add(FieldError.required("metadata.name", "name or generateName is required"));
    }
    for (String field : List.of("deletionTimestamp", "deletionGracePeriodSeconds")) {
      if (live != null && !Canonical.same(Meta.get(live, field), Meta.get(object, field))) {
        causes.add(FieldError.invalid("metadata." + field, "field is immutable"));
      }
    }
    Verdict verdict =
        live == null
            ? Admission.check(kind.shape(), object)
            : Admission.checkUpdate(kind.shape(), live, object);
    verdict.findings().stream()
        .filter(finding -> !kind.isBuiltIn() || !isOverlooked(finding, object))
        .forEach(finding -> causes.add(FieldError.of(finding)));
    causes.addAll(DataRules.check(kind, live, object));
    if (verdict.rulesStopped()) {
      causes.add(RULES_STOPPED);
    }
    if (!causes.isEmpty()) {
      throw ApiError.invalid(kind, name, causes);
    } else if (!verdict.unchecked().isEmpty()) {
      Finding rule = verdict.unchecked().get(0);
      throw ApiError.unsupported(
          "the rule \"%s\" of %s, which it cannot run".formatted(rule.message(), kind.type()));
    }
  }

  /** Whether a built-in kind's schema is stricter here than a server's own code. */
  private static boolean isOverlooked(Finding finding, Map<String, @Nullable Object> object) {
    ValuePath path = finding.path();
    return switch (finding.reason()) {
      // An empty string stands where a server would have put a default.
      case NOT_SUPPORTED -> "".equals(path.find(object));
      case REQUIRED ->
          path.toString().startsWith("status.") || MAY_BE_EMPTY.contains(path.toString());
      default -> false;
    };
  }
}
