package dev.kindsmith.common.builtin;

import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a server's code does with a field of a built-in type, from a row of its group's table. A row
 * starts with types and fields, as in {@code Probe.timeoutSeconds,successThreshold}, or with the
 * members of a union, as in {@code EnvVar.value|valueFrom}. A schema's {@code required} and {@code
 * enum} hold unless a row says otherwise. These words follow:
 *
 * <ul>
 *   <li>{@code default=} JSON, or bare text.
 *   <li>{@code required}; {@code optional}, which also allows empty text; {@code immutable}.
 *   <li>{@code 1..100} or {@code 0..}, for a number or a quantity. {@code in=a,b} for text, and any
 *       other word names a format of text. These hold for each item of a list and value of a map.
 *   <li>{@code keys=} a format; {@code most=} a size; {@code unique}, or {@code unique=} a field.
 *   <li>{@code exactlyOne} or {@code atMostOne}, for a union.
 *   <li>{@code unchecked}: nothing inside the field is checked by its own type's rules.
 *   <li>{@code gated=35}: before that minor, a server with default feature gates drops the field.
 *   <li>{@code at=} the path at which a server reports the field, from its struct, which is {@code
 *       .} itself. With {@code unindexed} it leaves the index out of the paths inside a list.
 * </ul>
 *
 * @param defaultValue must not be changed
 */
public record FieldRule(
    Set<Flag> flags,
    @Nullable Object defaultValue,
    @Nullable BigDecimal min,
    @Nullable BigDecimal max,
    List<String> allowed,
    @Nullable String format,
    @Nullable String keyFormat,
    int mostSize,
    @Nullable String uniqueBy,
    int firstMinor,
    @Nullable ValuePath reportedAt) {
  /** The rule of a field that has no row. */
  public static final FieldRule NONE = of(Map.of());

  /** The words that stand alone. */
  public enum Flag {
    REQUIRED,
    OPTIONAL,
    IMMUTABLE,
    UNCHECKED,
    UNINDEXED,
    EXACTLY_ONE,
    AT_MOST_ONE
  }

  static FieldRule of(Map<String, String> row) {
    Map<String, String> words = new HashMap<>(row);
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    for (Flag flag : Flag.values()) {
      if (words.keySet().removeIf(word -> Spelling.fold(word).equals(Spelling.fold(flag.name())))) {
        flags.add(flag);
      }
    }
    String range =
        words.keySet().stream().filter(word -> word.contains("..")).findFirst().orElse("..");
    words.remove(range);
    String low = range.substring(0, range.indexOf(".."));
    String high = range.substring(low.length() + 2);
    String given = words.get("default");
    String in = words.get("in");
    String at = words.get("at");
    return new FieldRule(
        flags,
        given != null && given.matches("\\d+|true|false|[\"{].*") ? JsonText.read(given) : given,
        low.isEmpty() ? null : new BigDecimal(low),
        high.isEmpty() ? null : new BigDecimal(high),
        in == null ? List.of() : List.of(in.split(",", -1)),
        words.keySet().stream()
            .filter(word -> !word.matches("default|in|at|keys|most|unique|gated"))
            .findFirst()
            .orElse(null),
        words.get("keys"),
        words.containsKey("most") ? Integer.parseInt(words.get("most")) : Integer.MAX_VALUE,
        words.get("unique"),
        Integer.parseInt(words.getOrDefault("gated", "0")),
        at == null ? null : at.equals(".") ? ValuePath.TOP : ValuePath.parse(at));
  }

  /** Whether the row has the word. */
  public boolean has(Flag flag) {
    return flags.contains(flag);
  }
}
