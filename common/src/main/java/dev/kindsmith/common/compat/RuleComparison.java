package dev.kindsmith.common.compat;

import dev.kindsmith.common.admit.EnumKeys;
import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.RemovalGuard;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the rules and unions at one place that an object of the old schema could break. A union is
 * the same whether it is written as a rule or as a {@code oneOf}.
 */
final class RuleComparison {
  private static final Pattern CEL_TOKEN =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//.*|\\w++|\\S");

  private static final Pattern ABSENCE_TEST =
      Pattern.compile("!has\\((self|oldSelf)\\.([\\w.]++)\\)");

  private final OpenApiNode before;
  private final OpenApiNode after;

  private RuleComparison(OpenApiNode before, OpenApiNode after) {
    this.before = before;
    this.after = after;
  }

  /** A description of each rule and union that the new schema adds, and an old object may break. */
  static List<String> added(OpenApiNode before, OpenApiNode after) {
    RuleComparison comparison = new RuleComparison(before, after);
    Set<List<String>> old =
        before.rules().stream().map(RuleComparison::meaning).collect(Collectors.toSet());
    List<String> changes = new ArrayList<>();
    for (OpenApiNode rule : after.rules()) {
      if (!old.contains(meaning(rule)) && !comparison.alwaysHolds(rule)) {
        changes.add("has the new or changed rule " + JsonText.write(rule.get("rule")));
      }
    }
    combinedUnions(after)
        .filter(union -> !comparison.alwaysHolds(union))
        .forEach(union -> changes.add("now demands that " + union.message()));
    return changes;
  }

  /** Whether every old object has so many of the new schema's fields, as a sealed union demands. */
  static boolean alwaysHasOneField(OpenApiNode before, OpenApiNode after, OneOf.Bound bound) {
    return !after.properties().isEmpty()
        && !after.keepsUnknown()
        && new RuleComparison(before, after)
            .alwaysHolds(new OneOf(bound, List.copyOf(after.properties().keySet())));
  }

  /** Whether one of the node's rules has the field's name in it. */
  static boolean mentions(OpenApiNode node, String field) {
    return node.rules().stream()
        .flatMap(RuleComparison::tokens)
        .anyMatch(token -> CelNames.unescape(token).equals(field));
  }

  /** A rule without its message, its layout, its comments and its choice of quotes. */
  private static List<String> meaning(OpenApiNode rule) {
    return Stream.concat(Stream.of(String.valueOf(rule.flag("optionalOldSelf"))), tokens(rule))
        .toList();
  }

  private static Stream<String> tokens(OpenApiNode rule) {
    return CEL_TOKEN
        .matcher(rule.text("rule", ""))
        .results()
        .map(MatchResult::group)
        .filter(token -> !token.startsWith("//"))
        .map(
            token ->
                token.matches("'[^\"]*'")
                    ? '"' + token.substring(1, token.length() - 1) + '"'
                    : token);
  }

  private boolean alwaysHolds(OpenApiNode rule) {
    String text = rule.text("rule", "");
    OneOf union = OneOf.in(text, after.properties().keySet());
    RemovalGuard guard = RemovalGuard.in(text);
    EnumKeys keys = EnumKeys.in(text);
    if (keys != null) {
      return before.rules().stream()
          .map(old -> EnumKeys.in(old.text("rule", "")))
          .anyMatch(old -> old != null && keys.texts().containsAll(old.texts()));
    } else if (union != null) {
      return alwaysHolds(union);
    } else if (guard != null
        && (after.property(guard.field()).hasDefault()
            || holdsImmutableValue(after.property(guard.field())))) {
      // The guard only closes a way round the immutable value, whose own rule is judged there.
      return true;
    }
    return startsWithAbsenceOfNewField(String.join("", tokens(rule).toList()));
  }

  private static boolean holdsImmutableValue(OpenApiNode node) {
    return node.rules().stream()
            .anyMatch(rule -> tokens(rule).collect(Collectors.joining()).equals("self==oldSelf"))
        || node.properties().keySet().stream()
            .map(node::property)
            .anyMatch(RuleComparison::holdsImmutableValue);
  }

  /** As in {@code !has(self.a) || !has(self.a.b) || ...}, where no stored object can have b. */
  private boolean startsWithAbsenceOfNewField(String compact) {
    if (hasOutermostConditional(compact)) {
      return false;
    }
    Set<String> tested = new HashSet<>();
    for (String alternative : compact.split("\\|\\|", -1)) {
      Matcher test = ABSENCE_TEST.matcher(alternative);
      if (!test.matches()) {
        return false;
      }
      OpenApiNode old = before;
      OpenApiNode now = after;
      String reached = test.group(1);
      List<String> steps = List.of(test.group(2).split("\\.", -1));
      for (int i = 0; i < steps.size(); i++) {
        String name = CelNames.unescape(steps.get(i));
        reached += "." + steps.get(i);
        boolean isLast = i == steps.size() - 1;
        if (!isLast && !tested.contains(reached) && !now.list("required").contains(name)) {
          // Selecting from an absent field is an error, which refuses the object.
          return false;
        }
        old = old.storable(name);
        now = now.property(name);
        if (old == null) {
          return isLast && !now.hasDefault();
        }
      }
      tested.add(reached);
    }
    return false;
  }

  /** A conditional binds more loosely than {@code ||}, whose alternatives are then its test. */
  private static boolean hasOutermostConditional(String compact) {
    int depth = 0;
    for (String token : CEL_TOKEN.matcher(compact).results().map(MatchResult::group).toList()) {
      depth +=
          Set.of("(", "[", "{").contains(token)
              ? 1
              : Set.of(")", "]", "}").contains(token) ? -1 : 0;
      if (depth == 0 && token.equals("?")) {
        return true;
      }
    }
    return false;
  }

  private boolean alwaysHolds(OneOf union) {
    List<String> storable =
        union.names().stream().filter(name -> before.storable(name) != null).toList();
    if (union.names().stream()
        .anyMatch(name -> !storable.contains(name) && after.property(name).hasDefault())) {
      return false;
    }
    List<OneOf> old = unions(before).toList();
    boolean hasAtMostOne =
        storable.size() <= 1
            || old.stream()
                .anyMatch(
                    other ->
                        other.bound() != OneOf.Bound.AT_LEAST
                            && other.names().containsAll(storable));
    boolean hasAtLeastOne =
        !Collections.disjoint(before.list("required"), storable)
            || old.stream()
                .anyMatch(
                    other ->
                        other.bound() != OneOf.Bound.AT_MOST
                            && storable.containsAll(other.names()));
    return switch (union.bound()) {
      case EXACTLY -> hasAtMostOne && hasAtLeastOne;
      case AT_MOST -> hasAtMostOne;
      case AT_LEAST -> hasAtLeastOne;
    };
  }

  private static Stream<OneOf> unions(OpenApiNode node) {
    return Stream.concat(
        combinedUnions(node),
        node.rules().stream()
            .map(rule -> OneOf.in(rule.text("rule", ""), node.properties().keySet()))
            .filter(Objects::nonNull));
  }

  private static Stream<OneOf> combinedUnions(OpenApiNode node) {
    return node.combinators().stream().map(OpenApiNode::unionIn).filter(Objects::nonNull);
  }
}
