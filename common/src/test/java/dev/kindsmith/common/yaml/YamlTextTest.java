package dev.kindsmith.common.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTextTest {
  @Test
  void writesBlockStyleInTheMapsOrder() {
    Object value = JsonText.read("{\"b\":[{\"x\":1,\"z\":[]},null],\"a\":{},\"s\":\"l1\\nl2\\n\"}");
    assertThat(YamlText.write(value))
        .isEqualTo("b:\n- x: 1\n  z: []\n- null\na: {}\ns: |\n  l1\n  l2\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no",
        "y",
        "0644",
        "1e3",
        "0o17",
        "1_0",
        "",
        "~",
        "<<",
        "22:22",
        "2024-02-29",
        "1e400"
      })
  void quotesTextThatAReaderCouldTakeForSomethingElse(String text) {
    assertThat(YamlText.write(List.of(text))).isEqualTo("- \"" + text + "\"\n");
  }

  @Test
  void anyTextReadsBackAsKeyAndAsValue() {
    String[] pieces = {
      " ",
      "\n",
      "\t",
      "\r",
      "a",
      "0",
      "1",
      ".",
      "e",
      "-",
      "---",
      "...",
      ":",
      "#",
      "'",
      "\"",
      "\\",
      "?",
      "|",
      "*",
      "&",
      "!",
      "%",
      "{",
      "[",
      ",",
      "é",
      "😀",
      "\u0085",
      "\u2028",
      "\ufeff",
      "\u00a0",
      "\0",
      "\u007f",
      "x".repeat(600)
    };
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      String text =
          random
              .ints(random.nextInt(6), 0, pieces.length)
              .mapToObj(n -> pieces[n])
              .collect(Collectors.joining());
      Object value = Map.of(text, List.of(text, Map.of("k", text)));
      String yaml = YamlText.write(value);
      assertThat(Documents.read(yaml.getBytes(StandardCharsets.UTF_8)))
          .extracting(Document::value)
          .as(yaml)
          .containsExactly(value);
    }
  }

  @Test
  void aByteOrderMarkIsEscaped() {
    assertThat(YamlText.write(List.of("a\ufeff"))).isEqualTo("- \"a\\uFEFF\"\n");
  }

  @Test
  void jsonTextKeepsEveryDigit() {
    String json = "[1.0,0.1,0.12345678901234567890123,18446744073709551616]";
    assertThat(JsonText.write(JsonText.read(json))).isEqualTo(json);
    assertThatThrownBy(() -> JsonText.read("1 2")).hasMessageContaining("one value");
  }
}
