package dev.kindsmith.tests.versions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Changes many fields at random, each in a part of its own, and lets the real server say which
 * changes harm the objects that it stored before. The baseline check must refuse each of those.
 */
class RandomChangesTest {
  private static final int COUNT = Integer.getInteger("changes", 150);
  private static final long SEED = Long.getLong("seed", 1);
  private static final String GROUP = "random.edits.example.com";
  private static final String OBJECTS = "/apis/" + GROUP + "/v1/things";
  private static final Pattern PART = Pattern.compile("spec\\.(p\\d+)");
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What a part may be declared as. Neighbours are alike, since most real changes are small. */
  private static final List<String> FORMS =
      """
      {}
      @PreserveUnknownFields {}
      @PreserveUnknownFields { Optional<Integer> x(); }
      @Size(max = 1) { Optional<Integer> x(); }
      @Size(max = 1) { Optional<Integer> x(); @Default("1") Optional<Integer> y(); }
      { @Default("1") Optional<Integer> x(); }
      { int x(); }
      { Optional<Integer> x(); }
      { @Minimum(0) Optional<Integer> x(); }
      { Optional<Long> x(); }
      { Optional<Double> x(); }
      { Optional<IntOrString> x(); }
      { Optional<Quantity> x(); }
      { Optional<Boolean> x(); }
      { @AllowNull Optional<String> x(); }
      { @Size(max = 2) Optional<String> x(); }
      { @Allowed({"a", "1h"}) Optional<String> x(); }
      { Optional<Bytes> x(); }
      { Optional<String> x(); }
      { @Format("duration") Optional<String> x(); }
      { Optional<K8sDuration> x(); }
      { @Rule("string(self) == '3600s'") Optional<K8sDuration> x(); }
      { @Rule("string(self) == '3600s'") Optional<String> x(); }
      { Optional<Time> x(); }
      { Optional<MicroTime> x(); }
      { List<String> x(); }
      { @ListSet List<String> x(); }
      { List<JsonValue> x(); }
      { List<TextDef> x(); }
      { @ListKeys("a") List<KeyDef> x(); }
      { Map<String, String> x(); }
      { Map<String, Integer> x(); }
      { Map<String, JsonValue> x(); }
      { Optional<TextDef> x(); }
      { @PreserveUnknownFields Optional<TextDef> x(); }
      { @FreeForm Optional<TextDef> x(); }
      { @FreeForm Optional<CountDef> x(); }
      { Optional<CountDef> x(); }
      { @PreserveUnknownFields Optional<CountDef> x(); }
      { Optional<JsonValue> x(); }
      { Optional<GenericResource> x(); }
      { Optional<String> x(); Optional<String> y(); }
      @AtMostOneOf({"x", "y"}) { Optional<String> x(); Optional<String> y(); }
      @ExactlyOneOf({"x", "y"}) { Optional<String> x(); Optional<String> y(); }
      """
          .lines()
          .toList();

  private static final List<String> VALUES =
      """
      1
      -1
      3000000000
      0.5
      true
      "a"
      "long text"
      "YQ=="
      "1h"
      "3600s"
      "3 days"
      "2024-02-29T10:00:00Z"
      "2024-02-29T10:00:00.000001Z"
      ["a", "a"]
      [1]
      [{"a": "v"}, {"a": "v"}]
      [{"b": 1}]
      {"a": "v"}
      {"a": 1}
      {"b": "v"}
      {"apiVersion": "v1", "kind": "Pod", "a": []}
      "a", "y": "b"
      """
          .lines()
          .map(value -> "{\"x\": " + value + "}")
          .toList();

  private final Cluster cluster = Cluster.get();

  @TempDir Path folder;

  private static Sources sources(List<String> forms, String settings) {
    StringBuilder parts = new StringBuilder();
    StringBuilder types = new StringBuilder();
    for (int i = 0; i < forms.size(); i++) {
      parts.append("Optional<P%dDef> p%1$d();\n".formatted(i));
      int body = forms.get(i).lastIndexOf(forms.get(i).endsWith("{}") ? "{" : "{ ");
      types.append(
          "@K8sOutput %s interface P%dDef %s\n"
              .formatted(forms.get(i).substring(0, body), i, forms.get(i).substring(body)));
    }
    return Sources.of(
        "p.ThingDef",
        """
        @K8sResource(group = "%s", version = "v1", namespaced = false) @K8sCrd(%s)
        interface ThingDef { SpecDef spec(); }
        @K8sOutput(constructor = false) interface SpecDef { %s }
        @K8sOutput interface TextDef { Optional<String> a(); }
        @K8sOutput interface KeyDef { String a(); }
        @K8sOutput interface CountDef { Optional<Integer> a(); }
        %s"""
            .formatted(GROUP, settings, parts, types));
  }

  private static String crd(Compiled compiled) {
    assertThat(compiled.errors()).isEmpty();
    return compiled.generated().get("META-INF/kindsmith/crds/things." + GROUP + ".yaml");
  }

  @Test
  void everyChangeThatHarmsAStoredObjectIsAnError() throws Exception {
    Random random = new Random(SEED);
    List<String> old = new ArrayList<>();
    List<String> now = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      int from = random.nextInt(FORMS.size());
      int step = random.nextInt(4) == 0 ? random.nextInt(FORMS.size()) : random.nextInt(7) - 3;
      old.add(FORMS.get(from));
      now.add(FORMS.get(Math.floorMod(from + step, FORMS.size())));
    }
    Compiled earlier = Javac.INSTANCE.compile(sources(old, ""));
    // Other generators give a long no format.
    String released = crd(earlier).replace("format: int64", "title: plain");
    Compiled later = Javac.INSTANCE.compile(sources(now, "shortNames = \"later\""));
    cluster.install(released);
    List<JsonNode> stored = store(earlier);
    cluster.install(crd(later));
    Cluster.await(
        "the new CRD",
        () -> cluster.send("GET", "/apis/" + GROUP + "/v1").body().contains("later"));

    Map<String, String> harmed = harm(stored, later);

    Folders.write(folder.resolve("old.yaml"), released);
    Set<String> refused = new HashSet<>();
    Javac.INSTANCE
        .compile(
            sources(now, "baseline = \"old.yaml\""),
            "-Akindsmith.importRoot=" + folder,
            "-Xmaxerrs",
            "9999")
        .taggedErrors()
        .forEach(error -> refused.add(partIn(error.text())));
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      String change = old.get(i) + " -> " + now.get(i);
      if (harmed.containsKey("p" + i) && !refused.contains("p" + i)) {
        wrong.add(change + " passes, but " + harmed.get("p" + i));
      } else if (old.get(i).equals(now.get(i)) && refused.contains("p" + i)) {
        wrong.add(change + " is refused");
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(harmed).hasSizeBetween(COUNT / 3, COUNT - COUNT / 10);
  }

  /** For each value, stores an object that has it in every part where the old release took it. */
  private List<JsonNode> store(Compiled earlier) throws Exception {
    ClassLoader classes = earlier.loader();
    List<String> values = new ArrayList<>(VALUES);
    values.add("{}");
    List<JsonNode> stored = new ArrayList<>();
    for (String value : values) {
      ObjectNode spec = JSON.createObjectNode();
      for (String part : IntStream.range(0, COUNT).mapToObj(i -> "p" + i).toList()) {
        if (canRead(classes, part, JSON.readTree(value))) {
          spec.set(part, JSON.readTree(value));
        }
      }
      removeRefusedParts(spec);
      Cluster.Response created = cluster.send("POST", OBJECTS, object("t" + stored.size(), spec));
      created.ok();
      stored.add(created.json());
    }
    return stored;
  }

  private Map<String, String> harm(List<JsonNode> stored, Compiled later) throws Exception {
    ClassLoader classes = later.loader();
    Map<String, String> harmed = new TreeMap<>();
    for (JsonNode before : stored) {
      JsonNode after =
          cluster.send("GET", OBJECTS + "/" + before.at("/metadata/name").asText()).json();
      for (Map.Entry<String, JsonNode> part : before.get("spec").properties()) {
        JsonNode read = after.at("/spec/" + part.getKey());
        if (!read.path("x").equals(part.getValue().path("x"))) {
          harmed.put(part.getKey(), part.getValue() + " reads as " + read);
        } else if (!canRead(classes, part.getKey(), read)) {
          harmed.put(part.getKey(), "the class cannot read " + read);
        }
      }
      removeRefusedParts(before.get("spec").deepCopy()).forEach(harmed::putIfAbsent);
    }
    return harmed;
  }

  /** A server runs no rule while a type is wrong, so it is asked until it has no complaint. */
  private Map<String, String> removeRefusedParts(ObjectNode spec) {
    Map<String, String> refused = new HashMap<>();
    while (true) {
      Cluster.Response answer =
          cluster.send("POST", OBJECTS + "?dryRun=All", object("probe", spec));
      if (answer.isOk()) {
        return refused;
      }
      int before = spec.size();
      for (Matcher part = PART.matcher(answer.body()); part.find(); ) {
        JsonNode value = spec.remove(part.group(1));
        refused.putIfAbsent(part.group(1), "a server refuses " + value);
      }
      assertThat(spec.size()).as(answer.body()).isLessThan(before);
    }
  }

  private static boolean canRead(ClassLoader classes, String part, JsonNode value)
      throws ClassNotFoundException {
    try {
      K8sJson.read(value.toString(), classes.loadClass("p.P" + part.substring(1)));
      return true;
    } catch (K8sJsonException misfit) {
      return false;
    }
  }

  private static String object(String name, JsonNode spec) {
    return "{\"apiVersion\":\"%s/v1\",\"kind\":\"Thing\",\"metadata\":{\"name\":\"%s\"},\"spec\":%s}"
        .formatted(GROUP, name, spec);
  }

  private static String partIn(String text) {
    Matcher part = PART.matcher(text);
    assertThat(part.find()).as(text).isTrue();
    return part.group(1);
  }
}
