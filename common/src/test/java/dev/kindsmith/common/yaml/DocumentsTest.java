package dev.kindsmith.common.yaml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentsTest {
  // The right side is what kubectl 1.34 prints, except that integers beyond 64 bits stay exact.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [0644, 0o17, 0O17, 0x1F, 0X1f, -0x10, 0b11, -0b11, 0b-11] | [420,15,15,31,31,-16,3,-3,-3]
          [1_000, 1_, 0x_1, 0_7, _1, ._5, .5_5]                     | [1000,1,1,7,"_1","._5",0.55]
          [08, 09.5, +1, -0, -0.0, 1., 1.0, 1e3, 1E+3, .1e3]        | [8,9.5,1,0,0,1,1,1000,1000,100]
          [.5, +.5, -.5, 1e-7, 1e21, 1e400]                         | [0.5,0.5,-0.5,1.0E-7,1.0E21,"1e400"]
          [9007199254740993, 9007199254740993.0]                    | [9007199254740993,9007199254740992]
          [123456789012345678901234, 0xFFFFFFFFFFFFFFFF]            | [123456789012345678901234,18446744073709551615]
          [1:30, 2001-01-01, 0x, 0x1p3, =, <<, 1.2.3, 1E]           | ["1:30","2001-01-01","0x","0x1p3","=","<<","1.2.3","1E"]
          [y, N, ON, oN, ~, Null, nULL, 'no', "1"]                  | [true,false,true,"oN",null,null,"nULL","no","1"]
          [!!str 1, !!int "1", !!float 1, !!binary aGk=, !x 1, ! 1] | ["1",1,1,"hi","1","1"]
          {1: a, yes: b, 0x10: c, 1.5: d, 1e3: e, 1e6: f, 1e-5: g}  | {"1":"a","true":"b","16":"c","1.5":"d","1000":"e","1e+06":"f","1e-05":"g"}
          {a: 1, b: 2, a: 3}                                        | {"a":3,"b":2}
          {<<: [{a: 1}, {a: 2, b: 2}], "<<": 3}                     | {"a":1,"b":2,"<<":3}
          [&m {a: 1, b: 1}, {a: 2, <<: *m, b: 2}]                   | [{"a":1,"b":1},{"a":1,"b":2}]
          {"a": 1.0, "b": "\\/"}                                    | {"a":1,"b":"/"}
          """)
  void valuesMeanWhatTheyMeanToKubectl(String yaml, String json) {
    assertThat(json(yaml)).containsExactly(json);
  }

  @Test
  void tabsMaySeparateTokens() {
    assertThat(json("v:\t1\nw: [a,\tb]\t# c\nx: a\tb\t\ny2:\t\n  z: 'q'\t\n"))
        .containsExactly("{\"v\":1,\"w\":[\"a\",\"b\"],\"x\":\"a\\tb\",\"y2\":{\"z\":\"q\"}}");
  }

  @Test
  void tabsMayFillABlankLineAndStayInsideValues() {
    assertThat(json("a: 1\n  \t\nb: |\t\n  x\ty\n  \t\n  \tz\nc: [\n\t1]"))
        .containsExactly("{\"a\":1,\"b\":\"x\\ty\\n\\t\\n\\tz\\n\",\"c\":[1]}");
  }

  @Test
  void emptyAndNullDocumentsAreLeftOut() {
    assertThat(json("# a\n---\n--- # b\na: 1\n...\n---\nnull\n---  \nb: |\n  x\n  ---\n---"))
        .containsExactly("{\"a\":1}", "{\"b\":\"x\\n---\\n\"}");
    assertThat(json("")).isEmpty();
  }

  @Test
  void everyKindOfLineEndReadsTheSame() {
    for (String end : List.of("\n", "\r\n", "\r", "\r\r\n")) {
      assertThat(json("a: |\n  x\n  z\n---\nb: 1".replace("\n", end)))
          .containsExactly("{\"a\":\"x\\nz\\n\"}", "{\"b\":1}");
    }
  }

  @Test
  void aBlockAtTheEndOfAFileKeepsItsLineFeed() {
    assertThat(json("a: |\n  x")).containsExactly("{\"a\":\"x\\n\"}");
  }

  @Test
  void jsonValuesMayFollowEachOtherWithOrWithoutSeparators() {
    assertThat(json("{\n\t\"a\": 1\n}{\"b\":2}")).containsExactly("{\"a\":1}", "{\"b\":2}");
    assertThat(json("{\n\t\"a\": 1\n}\n---\nb: 2")).containsExactly("{\"a\":1}", "{\"b\":2}");
  }

  @Test
  void byteOrderMarksChooseTheEncoding() {
    for (var charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      for (String text : List.of("\ufeff---\r\na: é😀\r\n", "\ufeff{\"a\": \"é😀\"}")) {
        assertThat(Documents.read(text.getBytes(charset)).get(0).value())
            .isEqualTo(Map.of("a", "é😀"));
      }
    }
  }

  @Test
  void bytesOfAnotherEncodingAreRefusedOnlyInValues() {
    assertThat(Documents.read("# café\na: 1".getBytes(ISO_8859_1))).hasSize(1);
    assertThatThrownBy(() -> Documents.read("a: café".getBytes(ISO_8859_1)))
        .hasMessageContaining("not valid UTF-8");
  }

  @Test
  void pathsLeadToLines() {
    Document yaml = read("a: 1\n---\nm: &m\n  k: 1\nl:\n- x\n- <<: *m\n  z:\n    - 1\n").get(1);
    assertThat(yaml.line(ValuePath.of(List.of()))).isEqualTo(3);
    assertThat(yaml.line(ValuePath.of(List.of("l", 0)))).isEqualTo(6);
    assertThat(yaml.line(ValuePath.of(List.of("l", 1, "k")))).isEqualTo(4);
    assertThat(yaml.line(ValuePath.of(List.of("l", 1, "z")))).isEqualTo(8);
    assertThat(yaml.line(ValuePath.of(List.of("l", 1, "absent", 0)))).isEqualTo(7);

    Document json = read("{\"a\": 1,\n\"b\": [\n1,\n2],\n\"a\": 2}").get(0);
    assertThat(json.line(ValuePath.of(List.of("b", 1)))).isEqualTo(4);
    assertThat(json.line(ValuePath.of(List.of("a")))).isEqualTo(5);
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("a: 1\n---\nb:\n\tc: 1", 4, "not with tabs"),
        arguments("a: 1\n--- {b: 1}", 2, "only a comment may follow"),
        arguments("a: 1\n...\nb: 2", 3, "document ended"),
        arguments("  a: 1\nb: 2", 2, "document ended"),
        arguments("a: &x 1\n---\nb: *x", 3, "has no anchor"),
        arguments("a: &x [*x]", 1, "holds itself"),
        arguments("a: 1\nb: .inf", 2, "no .inf"),
        arguments("a:\n  ~: 1", 2, "key is null"),
        arguments("a: {{ name }}", 1, "template"),
        arguments("a:\n  <<: 1", 2, "merge key"),
        arguments("a: !!int x", 1, "!!int"),
        arguments("a: !!binary /w==", 1, "not UTF-8"),
        arguments("a: 1\nb: \u001b[0m", 2, "U+001B"),
        arguments("a:\u00a01\nb: 2", 2, "Line 1 has a no-break space"),
        arguments("// note\n{\n\"a\": 1}", 3, "Line 1 is a comment"),
        arguments("```yaml\na: 1\n```", 1, "Markdown"),
        arguments("a: 1\n{{- if .b }}\nb: 2", 3, "Line 2 looks like a template"),
        arguments("a: 1\nb: c: d", 2, "mapping values are not allowed"),
        arguments("a: \"x\nb: 1\n", 3, "from line 1"),
        arguments("a: \"\\UFFFFFFFF\"", 1, "Invalid YAML"),
        arguments("{\"a\": 1,\n\"b\" 2}", 2, "Invalid JSON"),
        arguments("{\"a\": 1}\n{\"b\": ", 3, "Invalid JSON"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsRefusedWithItsLine(String text, int line, String words) {
    assertThatThrownBy(() -> read(text))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(YamlException.class, e -> assertThat(e.line()).isEqualTo(line));
  }

  @Test
  void aliasesAreCountedAsTheyWouldExpand() {
    StringBuilder laughs = new StringBuilder("a0: &a0 [x]\n");
    for (int i = 1; i < 40; i++) {
      laughs.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> read(laughs.toString())).hasMessageContaining("1000000 values");
    assertThatThrownBy(() -> read("- &a " + "x".repeat(1 << 20) + "\n- *a".repeat(200)))
        .hasMessageContaining("characters");
    assertThat(read("- &a {b: 1}" + "\n- *a".repeat(10_000))).hasSize(1);
  }

  @Test
  void nestingIsLimitedInBothFormatsAndThroughAliases() {
    int limit = Documents.MAX_DEPTH;
    for (String open : List.of("{\"a\":", "{a: ")) {
      assertThat(read(open.repeat(limit) + "1" + "}".repeat(limit))).hasSize(1);
      assertThatThrownBy(() -> read(open.repeat(limit + 1) + "1" + "}".repeat(limit + 1)))
          .hasMessageContaining("deeper than the limit");
    }
    String half = "[".repeat(limit / 2) + "%s" + "]".repeat(limit / 2);
    assertThatThrownBy(() -> read("- &a " + half.formatted(1) + "\n- " + half.formatted("*a")))
        .hasMessageContaining("deeper than the limit");
  }

  @Test
  void oneValueMayFillMegabytes() {
    String large = "7".repeat(8 << 20);
    assertThat(read("a: " + large).get(0).value()).isEqualTo(Map.of("a", large));
  }

  private static List<Document> read(String text) {
    return Documents.read(text.getBytes(UTF_8));
  }

  private static List<String> json(String text) {
    return read(text).stream().map(document -> JsonText.write(document.value())).toList();
  }
}
