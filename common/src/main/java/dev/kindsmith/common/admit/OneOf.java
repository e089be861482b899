package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that counts how many of some fields are set. Tables and CRDs hold it as CEL, and it is
 * recognised by its form, so that it can be checked without CEL and survives an import.
 *
 * @param names the fields' wire names
 */
public record OneOf(Bound bound, List<String> names) {
  private static final Pattern TEST = Pattern.compile("has\\(self\\.(\\w+)\\)");

  /** How the count compares with one. */
  public enum Bound {
    EXACTLY("==", "exactly"),
    AT_MOST("<=", "at most"),
    AT_LEAST(">=", "at least");

    private final String operator;
    private final String words;

    Bound(String operator, String words) {
      this.operator = operator;
      this.words = words;
    }

    /** The words that stand before "one". */
    public String words() {
      return words;
    }
  }

  /**
   * What a rule on the struct says, or null if it has another form. controller-gen's form, which
   * filters a list of tests, counts too.
   */
  public static @Nullable OneOf in(CelRule rule, SchemaCursor struct) {
    return in(rule.rule(), struct.fields().keySet());
  }

  /** As {@link #in(CelRule, SchemaCursor)}, for an object with these fields. */
  public static @Nullable OneOf in(String rule, Collection<String> fields) {
    String written = withoutSpaces(rule);
    if (!written.startsWith("(has(") && !written.startsWith("[has(")) {
      return null;
    }
    List<String> names = new ArrayList<>();
    for (Matcher test = TEST.matcher(written); test.find(); ) {
      String identifier = test.group(1);
      fields.stream().filter(name -> identifier.equals(CelNames.escape(name))).forEach(names::add);
    }
    for (Bound bound : Bound.values()) {
      OneOf candidate = new OneOf(bound, List.copyOf(names));
      String filtered =
          "[" + candidate.tests("%s", ",") + "].filter(x,x==true).size()" + bound.operator + "1";
      if (written.equals(withoutSpaces(candidate.expression())) || written.equals(filtered)) {
        return candidate;
      }
    }
    return null;
  }

  /**
   * The rule as a schema of one combinator, or null if it is no union or would then mean something
   * else. A null counts as set there, and a message cannot be computed.
   */
  public static @Nullable Map<String, Object> asCombinator(CelRule rule, SchemaCursor struct) {
    OneOf union = in(rule, struct);
    return union == null
            || !rule.messageExpression().isEmpty()
            || union.names.stream().anyMatch(name -> struct.child(name).keepsNull())
        ? null
        : union.combinator();
  }

  /** What one combinator of a schema says, or null if it has another form. */
  public static @Nullable OneOf ofCombinator(String keyword, @Nullable Object branches) {
    List<String> names = new ArrayList<>();
    for (Object branch : Trees.array(branches)) {
      names.addAll(Trees.texts(branch, "required"));
    }
    for (Bound bound : Bound.values()) {
      OneOf candidate = new OneOf(bound, List.copyOf(names));
      if (!names.isEmpty() && Objects.equals(candidate.combinator().get(keyword), branches)) {
        return candidate;
      }
    }
    return null;
  }

  private Map<String, Object> combinator() {
    List<Object> each =
        names.stream().<Object>map(name -> Map.of("required", List.of(name))).toList();
    Object none = Map.of("not", Map.of("anyOf", each));
    return switch (bound) {
      case EXACTLY -> Map.of("oneOf", each);
      case AT_MOST -> Map.of("oneOf", Stream.concat(each.stream(), Stream.of(none)).toList());
      case AT_LEAST -> Map.of("anyOf", each);
    };
  }

  /** The rule as a sum, which a server rates far cheaper than a filter. */
  public String expression() {
    return tests("(%s ? 1 : 0)", " + ") + " " + bound.operator + " 1";
  }

  /** What to say of an object that breaks the rule. */
  public String message() {
    return bound.words
        + " one of "
        + String.join(", ", names)
        + (bound == Bound.AT_MOST ? " may" : " must")
        + " be set";
  }

  /** Whether the object keeps the rule. As in CEL, a null is not set. */
  public boolean holdsFor(Map<?, ?> object) {
    long count = names.stream().filter(name -> object.get(name) != null).count();
    return switch (bound) {
      case EXACTLY -> count == 1;
      case AT_MOST -> count <= 1;
      case AT_LEAST -> count >= 1;
    };
  }

  private String tests(String form, String separator) {
    return names.stream()
        .map(name -> form.replace("%s", "has(self." + CelNames.escape(name) + ")"))
        .collect(Collectors.joining(separator));
  }

  private static String withoutSpaces(String expression) {
    return expression.replace(" ", "");
  }
}
