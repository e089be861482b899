package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.testing.internal.kinds.ServedKind;
import dev.kindsmith.testing.internal.store.Meta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Validates an object that is about to be stored. */
final class Validating {
  private static final FieldError RULES_STOPPED =
      FieldError.invalid(
          "<nil>", "null: some validation rules were not checked because the object was invalid");

  private Validating() {}

  /** Throws a server's 422 unless the object is valid. The live one is null for a new object. */
  static void require(
      ServedKind kind,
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
        .filter(finding -> !kind.isBuiltIn() || !isAboutWhatGoFills(finding, object))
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

  /** An empty string stands where a server's own code would have put a default. */
  private static boolean isAboutWhatGoFills(Finding finding, Map<String, @Nullable Object> object) {
    return finding.reason() == Finding.Reason.NOT_SUPPORTED
        && "".equals(finding.path().find(object));
  }
}
