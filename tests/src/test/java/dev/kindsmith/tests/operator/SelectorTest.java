package dev.kindsmith.tests.operator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Selector;
import dev.kindsmith.meta.v1.LabelSelector;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SelectorTest {
  private static final List<Map<String, String>> LABELS =
      List.of(
          Map.of(),
          Map.of("a", ""),
          Map.of("a", "x", "in", "in"),
          Map.of("a", "1", "b.io/c", "x"),
          Map.of("a", "007", "b.io/c", "notin", "in", ""),
          Map.of("a", "99999999999999999999", "in", "x"));
  private static final List<String> KEYS = List.of("a", "in", "b.io/c");
  private static final List<String> TESTS =
      List.of(
          "",
          "=x",
          " == in",
          "!=x",
          "=",
          "!= ",
          ">2",
          "< 7",
          " in (x,1)",
          " notin(,notin)",
          " in ()");
  private static final List<String> NOISE =
      List.of(
          ",",
          "!",
          "=",
          "(",
          ")",
          " ",
          "\t",
          "<",
          "-",
          "/",
          "A",
          "_",
          ".",
          "in",
          "\u00e9",
          "-1",
          "x".repeat(62),
          "9".repeat(19));

  @Test
  void itTakesRefusesAndPicksAsAServerDoes() {
    Cluster cluster = Cluster.get();
    String path = "/api/v1/namespaces/" + cluster.newNamespace() + "/configmaps";
    for (int i = 0; i < LABELS.size(); i++) {
      Object metadata = Map.of("name", "m" + i, "labels", LABELS.get(i));
      cluster.send("POST", path, K8sJson.writeString(Map.of("metadata", metadata))).ok();
    }
    Random random = new Random(17);
    int count = Integer.getInteger("kindsmith.selectors", 400);
    int refused = 0;
    for (int i = 0; i < count; i++) {
      String text = randomText(random);
      Optional<List<String>> expected = pickedByServer(cluster, path, text);
      if (expected.isEmpty()) {
        refused++;
        assertThatThrownBy(() -> Selector.parse(text), "%s", text)
            .isInstanceOf(IllegalArgumentException.class);
        continue;
      }
      Selector selector = Selector.parse(text);
      assertThat(
              IntStream.range(0, LABELS.size())
                  .filter(index -> selector.matches(LABELS.get(index)))
                  .mapToObj(index -> "m" + index))
          .as(text)
          .isEqualTo(expected.get());
      assertThat(pickedByServer(cluster, path, selector.toString())).as(text).isEqualTo(expected);
      assertThat(Selector.parse(selector.toString()))
          .isEqualTo(selector)
          .hasSameHashCodeAs(selector);
    }
    assertThat(refused).isBetween(count / 5, count * 4 / 5);
  }

  private static String randomText(Random random) {
    List<String> terms = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      String test = any(TESTS, random);
      terms.add((test.isEmpty() && random.nextBoolean() ? "!" : "") + any(KEYS, random) + test);
    }
    StringBuilder text = new StringBuilder(String.join(",", terms));
    for (int i = random.nextInt(3); i > 0; i--) {
      text.insert(random.nextInt(text.length() + 1), any(NOISE, random));
    }
    // A 1.34 server refuses, and later ones take, two commas that end a set.
    return text.toString().replaceAll(",[\\s,]*,(?=\\s*\\))", ",");
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Optional<List<String>> pickedByServer(Cluster cluster, String path, String text) {
    Cluster.Response response =
        cluster.send("GET", path + "?labelSelector=" + URLEncoder.encode(text, UTF_8));
    assertThat(response.code()).isIn(200, 400);
    return response.isOk()
        ? Optional.of(response.json().path("items").findValuesAsText("name"))
        : Optional.empty();
  }

  private static Selector of(String yaml) {
    return Selector.of(Samples.read(LabelSelector.class, yaml));
  }

  @Test
  void aSpecsSelectorIsTheSameAsItsText() {
    Selector selector =
        of(
            """
            matchLabels: {b: x}
            matchExpressions: [{key: d, operator: DoesNotExist}, {key: c, operator: Exists},
              {key: a, operator: NotIn, values: [q, p]}, {key: e, operator: In, values: ['', z]}]
            """);

    assertThat(selector).hasToString("a notin (p,q),b=x,c,!d,e in (,z)");
    assertThat(of("matchLabels: {}")).isEqualTo(Selector.parse(" "));
    assertThat(Selector.parse("").matches(Map.of("a", "b"))).isTrue();
  }

  @Test
  void aFaultIsNamedAndTextNeverBecomesAnotherTerm() {
    assertThatThrownBy(() -> of("matchLabels: {a: 'x,b=y'}"))
        .hasMessageContaining("value \"x,b=y\"");
    assertThatThrownBy(() -> of("matchExpressions: [{key: a, operator: In}]"))
        .hasMessageContaining("needs a value");
    assertThatThrownBy(() -> of("matchExpressions: [{key: a, operator: Exists, values: [b]}]"))
        .hasMessageContaining("takes no values");
    assertThatThrownBy(() -> of("matchExpressions: [{key: a, operator: in, values: [b]}]"))
        .hasMessageContaining("not \"in\"");
    assertThatThrownBy(() -> Selector.parse("a in b"))
        .hasMessage("The label selector \"a in b\" needs '(' at column 6.");
  }
}
