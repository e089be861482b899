package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.admit.KindRules;
import dev.kindsmith.common.builtin.FieldRule;
import dev.kindsmith.common.builtin.FieldRule.Flag;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Holds a field that has a value to its {@link FieldRule}, and to its schema's enum. */
final class FieldChecks {
  private final StructRules.Member member;
  private final FieldRule rule;
  private final Part struct;
  private final boolean hasUpstreamSchema;

  private FieldChecks(Part struct, StructRules.Member member, boolean hasUpstreamSchema) {
    this.member = member;
    this.rule = member.rule();
    this.struct = struct;
    this.hasUpstreamSchema = hasUpstreamSchema;
  }

  static void check(Part struct, StructRules.Member member, boolean hasUpstreamSchema) {
    new FieldChecks(struct, member, hasUpstreamSchema).checkField(struct.key(member.name()));
  }

  /** The field, at the path that a server gives it. */
  static Part reported(Part struct, StructRules.Member member) {
    ValuePath other = member.rule().reportedAt();
    Part field = struct.key(member.name());
    return other == null ? field : field.reportedAt(struct.path().thenAll(other.steps()));
  }

  /** The message, after the field's name if the path that a server gives does not end in it. */
  static String naming(StructRules.Member member, String message) {
    ValuePath other = member.rule().reportedAt();
    return other == null || other.last().equals(member.name())
        ? message
        : member.name() + " " + message;
  }

  static void checkUnion(Part struct, List<String> members, FieldRule rule) {
    List<String> set = new ArrayList<>(members);
    set.removeIf(member -> !struct.has(member));
    int count = set.size();
    if (count > 1 || (count == 0 && rule.has(Flag.EXACTLY_ONE))) {
      List<String> named = count == 0 ? members : set;
      String message =
          (count == 0 ? "one of " : "only one of ")
              + String.join(", ", named)
              + (count == 0 ? " must be set" : " may be set");
      if (rule.reportedAt() != null) {
        struct
            .reportedAt(struct.path().thenAll(rule.reportedAt().steps()))
            .invalidIf(true, "", message);
      } else {
        struct.reportIf(
            true,
            count == 0 ? Reason.REQUIRED : Reason.FORBIDDEN,
            count == 0 ? "" : set.get(count - 1),
            message);
      }
    }
  }

  private void checkField(Part field) {
    if (field.value() instanceof List<?> items) {
      checkSize(field, items.size(), Reason.TOO_MANY, " items");
      Set<String> seen = new HashSet<>();
      for (Part item : field.items("")) {
        checkScalar(item, "");
        String by = rule.uniqueBy();
        if (by != null && item.has(by) && !seen.add(Canonical.text(item.get(by)))) {
          item.reportIf(true, Reason.DUPLICATE, by, "repeats that of an earlier item");
        }
      }
    } else if (field.place().is(ValueKind.MAP)) {
      for (String key : field.map("").keySet()) {
        String problem = member.keyFormat() == null ? null : member.keyFormat().problemWith(key);
        if (problem != null) {
          report(field.key(key), Reason.INVALID, "the key " + JsonText.write(key) + " " + problem);
        }
        checkScalar(field.key(key), key);
      }
    } else {
      checkSize(field, field.text("").length(), Reason.TOO_LONG, " characters");
      checkScalar(field, "");
    }
  }

  private void checkSize(Part field, int size, Reason reason, String unit) {
    if (size > rule.mostSize()) {
      report(field, reason, "must have at most " + rule.mostSize() + unit);
    }
  }

  private void checkScalar(Part scalar, String key) {
    SchemaCursor place = scalar.place();
    if (scalar.value() instanceof Number || place.is(ValueKind.QUANTITY)) {
      checkRange(scalar);
    } else if (scalar.value() instanceof String text) {
      List<String> allowed =
          rule.allowed().isEmpty() && hasUpstreamSchema
              ? place.facets().all(Facet.ENUM)
              : rule.allowed();
      String problem = member.format() == null ? null : member.format().problemWith(text);
      if (!allowed.isEmpty() && !allowed.contains(text)) {
        report(scalar, Reason.NOT_SUPPORTED, "must be one of " + JsonText.write(allowed));
      } else if (problem != null) {
        report(
            scalar,
            Reason.INVALID,
            key.isEmpty() ? problem : "the value of " + JsonText.write(key) + " " + problem);
      } else if ((place.is(ValueKind.TIME) || place.is(ValueKind.MICRO_TIME))
          && !KindRules.isReadByGo(place, text)) {
        report(scalar, Reason.TYPE_INVALID, "must be an RFC 3339 time, with a capital T and Z");
      }
    }
  }

  private void checkRange(Part scalar) {
    BigDecimal min = rule.min();
    BigDecimal max = rule.max();
    if (min == null) {
      return;
    }
    BigDecimal number =
        scalar.value() instanceof Number given
            ? BigDecimal.valueOf(given.longValue())
            : scalar.amount();
    if (number.compareTo(min) < 0 || (max != null && number.compareTo(max) > 0)) {
      report(
          scalar,
          Reason.INVALID,
          max == null
              ? "must be at least " + min.toPlainString()
              : "must be from " + min + " to " + max);
    }
  }

  private void report(Part value, Reason reason, String message) {
    (rule.reportedAt() == null ? value : reported(struct, member))
        .reportIf(true, reason, "", naming(member, message));
  }
}
