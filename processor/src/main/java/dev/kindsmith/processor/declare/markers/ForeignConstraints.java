package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.compiler.AnnotationView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translates the constraints of Jakarta Validation, Hibernate Validator and fabric8's generator.
 * {@code NotNull}, {@code NotEmpty} and {@code NotBlank} keep their names, because they give way to
 * what else is said of a value.
 */
final class ForeignConstraints {
  /**
   * A member that marks a translated size. For a {@code byte[]} it counts bytes, and ours base64.
   */
  static final String COUNTS_BYTES = "countsBytes";

  private static final Map<String, String> PATTERN_FLAGS =
      Map.of("CASE_INSENSITIVE", "i", "MULTILINE", "m", "DOTALL", "s");

  /**
   * A class inside a class, as in {@code [a-z&&[^b]]}, which RE2 would read as other characters.
   */
  private static final Pattern NESTED_CLASS = Pattern.compile("\\[[^\\]]*(\\[|&&)");

  private ForeignConstraints() {}

  /** Ours for one of Jakarta's or Hibernate's constraints, or null if none means the same. */
  static @Nullable List<AnnotationView> ofJakarta(AnnotationView use) {
    boolean isExclusive = !use.value("inclusive", Boolean.class).orElse(true);
    if (!use.list("groups", Object.class).isEmpty()) {
      return null;
    }
    return switch (use.simpleName()) {
      case "Valid" -> List.of();
      case "NotNull", "NotEmpty", "NotBlank" ->
          List.of(AnnotationView.ours(use.simpleName(), Map.of()));
      case "Min", "DecimalMin" -> List.of(bound("Minimum", use.values().get("value"), isExclusive));
      case "Max", "DecimalMax" -> List.of(bound("Maximum", use.values().get("value"), isExclusive));
      case "Positive", "PositiveOrZero" ->
          List.of(bound("Minimum", 0, use.simpleName().equals("Positive")));
      case "Negative", "NegativeOrZero" ->
          List.of(bound("Maximum", 0, use.simpleName().equals("Negative")));
      case "Range" ->
          Stream.concat(
                  Stream.of(bound("Minimum", use.values().getOrDefault("min", 0), false)),
                  Stream.ofNullable(use.values().get("max"))
                      .map(max -> bound("Maximum", max, false)))
              .toList();
      case "Size", "Length" -> List.of(size(use));
      case "AssertTrue", "AssertFalse" ->
          List.of(with("Allowed", String.valueOf(use.simpleName().equals("AssertTrue"))));
      case "Pattern" -> wholeText(use);
      case "Email" -> use.string("regexp").isEmpty() ? List.of(with("Format", "email")) : null;
      default -> null;
    };
  }

  /** Ours for one of fabric8's annotations, or null if none means the same. */
  static @Nullable List<AnnotationView> ofFabric8(AnnotationView use) {
    return switch (use.simpleName()) {
      case "Min", "Max", "Size" -> ofJakarta(use);
      case "Pattern", "Default", "Required", "PreserveUnknownFields" ->
          List.of(AnnotationView.ours(use.simpleName(), use.values()));
      case "ValidationRule" -> List.of(AnnotationView.ours("Rule", use.values()));
      case "Nullable" ->
          List.of(
              AnnotationView.ours("Nullable", Map.of()),
              AnnotationView.ours("AllowNull", Map.of()));
      default -> null;
    };
  }

  private static AnnotationView with(String annotation, String value) {
    return AnnotationView.ours(annotation, Map.of("value", value));
  }

  private static AnnotationView bound(
      String annotation, @Nullable Object value, boolean isExclusive) {
    return AnnotationView.ours(
        annotation, Map.of("decimal", String.valueOf(value), "exclusive", isExclusive));
  }

  /** Both libraries write "no limit" as the largest number that their member can hold. */
  private static AnnotationView size(AnnotationView use) {
    Map<String, Object> limits = new HashMap<>(use.values());
    limits
        .values()
        .removeIf(
            limit -> !(limit instanceof Number number) || number.longValue() >= Integer.MAX_VALUE);
    if (!use.name().startsWith("io.fabric8.")) {
      limits.put(COUNTS_BYTES, true);
    }
    return AnnotationView.ours("Size", limits);
  }

  /** Jakarta's pattern must match all of the text, where a server's may match anywhere in it. */
  private static @Nullable List<AnnotationView> wholeText(AnnotationView use) {
    List<String> flags = use.list("flags", String.class);
    String pattern = use.string("regexp");
    if (!PATTERN_FLAGS.keySet().containsAll(flags)
        || NESTED_CLASS.matcher(pattern.replaceAll("\\\\.", "x")).find()) {
      return null;
    }
    String letters = flags.stream().map(PATTERN_FLAGS::get).collect(Collectors.joining());
    return List.of(with("Pattern", "^(?" + letters + ":" + pattern + ")$"));
  }
}
