package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs conformance.txt on a real server, on the fake and on the {@link OfflineJudges}. That file
 * describes its own lines.
 */
class ConformanceTest {
  private static final Pattern LINE =
      Pattern.compile("(\\d{3})(?: at (\\S+))? ([A-Z]+) (\\S+)(?: (.*))?");
  private static final Map<String, String> TYPES =
      Map.of(
          "Gizmo",
          "cluster.example.com/v1",
          "Lantern",
          "fake.example.com/v1",
          "Beacon",
          "lights.example.com/v1",
          "ConfigMap",
          "v1",
          "Secret",
          "v1",
          "Deployment",
          "apps/v1",
          "Scale",
          "autoscaling/v1");

  private static Twins twins;

  @BeforeAll
  static void start() throws IOException {
    twins = new Twins();
    twins.judgeOfflineToo();
  }

  @AfterAll
  static void stop() {
    if (twins != null) {
      twins.close();
    }
  }

  @TestFactory
  Stream<DynamicTest> everyImitationAnswersAsARealServerDoes() throws IOException {
    return Stream.of(Twins.resource("conformance.txt").split("\n## ", -1))
        .skip(1)
        .map(section -> section.lines().filter(line -> !line.isBlank()).toList())
        .map(
            lines ->
                DynamicTest.dynamicTest(lines.get(0), () -> run(lines.subList(1, lines.size()))));
  }

  private static void run(List<String> lines) {
    twins.startOver(/* comparesVersions= */ true);
    assertAll(lines.stream().map(line -> () -> run(line)));
  }

  private static void run(String line) {
    Matcher parts = LINE.matcher(line);
    assertThat(parts.matches()).as(line).isTrue();
    String pointer = parts.group(2);
    String verb = parts.group(3);
    String path = parts.group(4);
    String body = json(Objects.toString(parts.group(5), ""));
    Endpoint.Heard heard =
        verb.equals("AWAIT")
            ? twins.await(pointer, path)
            : pointer == null
                ? twins.compare(verb, path, body)
                : twins.compareAt(pointer, verb, path, body);

    assertThat(heard.code()).as("%s%n%s", line, heard).isEqualTo(Integer.parseInt(parts.group(1)));
  }

  private static String json(String body) {
    if (body.isEmpty() || body.startsWith("raw ")) {
      return body.replaceFirst("raw ", "");
    }
    String kind = body.replaceFirst(" .*", "");
    String yaml =
        TYPES.containsKey(kind)
            ? "{apiVersion: %s, kind: %s, %s"
                .formatted(TYPES.get(kind), kind, body.substring(kind.length() + 2))
            : body;
    Object document =
        Documents.read(("body: " + yaml).getBytes(StandardCharsets.UTF_8)).get(0).value();
    return JsonText.write(Trees.at(document, "body"));
  }
}
