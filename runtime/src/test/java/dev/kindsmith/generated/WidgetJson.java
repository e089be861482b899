package dev.kindsmith.generated;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded JSON for a Widget, with nulls, empties, unknown fields and odd spellings. */
public final class WidgetJson {
  private final Random random;

  public WidgetJson(long seed) {
    this.random = new Random(seed);
  }

  public String widget() {
    return "{\"apiVersion\":\"example.com/v1\",\"kind\":\"Widget\",\"metadata\":{\"name\":\"w\"},\"spec\":"
        + spec(2)
        + "}";
  }

  private String spec(int depth) {
    Map<String, Supplier<String>> fields = new LinkedHashMap<>();
    fields.put("text", this::string);
    fields.put("count", () -> pick("0", "-2147483648", "2147483647", "7"));
    fields.put("big", () -> pick("0", "9007199254740993", "-9223372036854775808"));
    fields.put("ratio", this::number);
    fields.put("default", () -> pick("true", "false"));
    fields.put("mode", this::mode);
    fields.put("port", () -> pick("80", "\"80\"", "\"http\"", "5000000000"));
    fields.put("memory", this::quantity);
    fields.put(
        "created", () -> pick("\"2024-02-29T10:00:00Z\"", "\"0001-01-01t15:30:00.50+05:30\""));
    fields.put("renewed", () -> "\"2024-02-29T10:00:00.000100Z\"");
    fields.put("blob", () -> pick("\"\"", "\"aGk/Pz4+\"", "\"aGl=\"", "\"aGk/\\nPz4+\""));
    fields.put("anything", () -> any(3));
    fields.put("embedded", () -> "{\"apiVersion\":\"v1\",\"kind\":\"X\",\"data\":" + any(2) + "}");
    fields.put("tags", () -> list(this::string));
    fields.put("modes", () -> list(this::mode));
    fields.put("ratios", () -> list(this::number));
    fields.put("maybeTags", () -> list(this::string));
    fields.put("limits", () -> map(this::quantity));
    fields.put("parts", () -> list(this::part));
    fields.put("partsByName", () -> map(this::part));
    fields.put("fromTheFuture", () -> any(3));
    if (depth > 0) {
      fields.put("children", () -> map(() -> list(() -> spec(0))));
      fields.put("templates", () -> list(() -> "{\"spec\":" + spec(depth - 1) + "}"));
    }
    List<String> members = new ArrayList<>();
    fields.forEach(
        (name, value) -> {
          if (random.nextInt(3) == 0) {
            members.add("\"" + name + "\":" + orNull(value));
          }
        });
    Collections.shuffle(members, random);
    return "{" + String.join(",", members) + "}";
  }

  private String part() {
    return "{\"size\":1,\"name\":" + string() + pick("", ",\"weight\":3", ",\"extra\":[{}]") + "}";
  }

  private String any(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 5)) {
      case 0 -> string();
      case 1 -> pick(number(), "123456789012345678901234567890");
      case 2 -> pick("true", "false");
      case 3 -> list(() -> any(depth - 1));
      default -> map(() -> any(depth - 1));
    };
  }

  private String string() {
    return pick(
        "\"\"", "\"a\"", "\"caf\u00e9 \\ud83c\\udf70\"", "\"\\\"\\\\\\n\\u0000\"", "\"null\"");
  }

  private String number() {
    return pick("3", "3.0", "0.1", "-2.5e-7", "9007199254740993", "0.12345678901234567890123");
  }

  private String mode() {
    return pick("\"FAST\"", "\"slow-boil\"", "\"SLOW\"", "\"new\"");
  }

  private String quantity() {
    return pick("\"1Gi\"", "\"1024Mi\"", "\"+0100m\"", "\"1e3\"", "2", "0.5");
  }

  private String list(Supplier<String> item) {
    return IntStream.range(0, random.nextInt(4))
        .mapToObj(i -> orNull(item))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private String map(Supplier<String> value) {
    return IntStream.range(0, random.nextInt(8) == 0 ? 11 : random.nextInt(3))
        .mapToObj(i -> "\"k." + i + "\":" + orNull(value))
        .collect(Collectors.joining(",", "{", "}"));
  }

  private String orNull(Supplier<String> value) {
    return random.nextInt(8) == 0 ? "null" : value.get();
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
