package dev.kindsmith.tests.rules;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The rows of {@code expressions.txt}, and the kind and the objects that they are about. */
final class ExpressionTable {
  /** Each row's rule is on this line of the source plus the row's position. */
  static final int FIRST_LINE = 2;

  static final String COLLECTION = "/apis/table.example.com/v1/samples";

  private static final String DECLARATIONS =
      """
      @K8sOutput interface SpecDef {
        int n(); long big(); double ratio(); double whole(); boolean on();
        @Size(max = 20) String name();
        @Size(max = 40) String text();
        @Size(max = 5) String empty();
        @Size(max = 5) String digits();
        @Size(max = 80) String link();
        @Size(max = 45) String address();
        @Size(max = 5) Optional<String> missing();
        @Size(max = 5) @AllowNull Optional<String> nothing();
        @Allowed({"fast", "careful"}) String mode();
        @Default("7") Optional<Integer> filled();
        @Wire("max-age") int maxAge();
        @Wire("a.b") int dotted();
        @Wire("x/y") int slashed();
        @Wire("a__b") int underscored();
        @Size(max = 10) String namespace();
        @Size(max = 10) List<Integer> nums();
        @Size(max = 10) @Items(size = @Size(max = 8)) List<String> words();
        @Size(max = 10) @Items(size = @Size(max = 8)) List<String> none();
        @Size(max = 3) @Items(size = @Size(max = 4)) List<List<Integer>> grid();
        @Size(max = 5) @Items(size = @Size(max = 8)) @ListSet List<String> tags();
        @Size(max = 5) @ListSet List<Integer> numberSet();
        @Size(max = 5) @ListSet List<Time> stamps();
        @Size(max = 5) @ListKeys("name") List<PortDef> ports();
        @Size(max = 5) @ListKeys("name") List<PortDef> limits();
        @Size(max = 5) @Items(size = @Size(max = 8)) Map<String, String> labels();
        @Size(max = 5) Map<String, Integer> counts();
        @Size(max = 5) @Items(allowNull = true) Map<String, Integer> holes();
        Quantity cpu(); IntOrString port(); IntOrString target();
        Time at();
        @Size(max = 12) Bytes data();
        Bytes slashes();
        java.time.Duration pause();
        @Format("duration") String worded();
        @Format("date") String day();
        InnerDef inner(); InnerDef twin(); Optional<InnerDef> absent();
        @PreserveUnknownFields InnerDef loose();
        GenericResource embedded();
        JsonValue extra();
        String any(); List<String> many();
      }
      @K8sOutput interface PortDef { @Size(max = 8) String name(); int number(); }
      @K8sOutput interface InnerDef { int id(); @Size(max = 8) Optional<String> note(); }
      @K8sResource(group = "table.example.com", version = "v1", namespaced = false)
      @K8sCrd interface SampleDef { SpecDef spec(); }
      """;

  private static final String OBJECT =
      """
      apiVersion: table.example.com/v1
      kind: Sample
      metadata: {name: one}
      spec: {"n": 3, big: 9007199254740993, ratio: 0.5, whole: 2, "on": true, name: web-1,
        text: "Héllo, Wörld😀", empty: "", digits: "12", address: 10.1.2.3, nothing: null, mode: fast,
        link: "https://me@Example.com:8443/a b/c?k=1&k=2&e&s=a+b#top",
        max-age: 1, a.b: 2, x/y: 3, a__b: 4, namespace: ns,
        nums: [3, 1, 2], words: [pear, fig, apple], none: [], grid: [[1, 2], [3]],
        tags: [a, b], numberSet: [1, 2], stamps: ["2024-01-01T00:00:00Z"],
        ports: [{name: http, number: 80}, {name: dns, number: 53}],
        limits: [{name: a, number: 2}, {name: b, number: 5}],
        labels: {app: shop, example.com/tier: web}, counts: {a: 1, b: 2}, holes: {a: null, b: 1},
        cpu: 500m, port: 80, target: http, at: "2024-02-29T10:00:00Z", data: aGk=, slashes: "////",
        pause: 1h30m, worded: 3 days, day: "2024-02-29",
        inner: {id: 1}, twin: {id: 1}, loose: {id: 1, other: 1}, extra: {a: 1},
        embedded: {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {a: 1}},
        any: aaa, many: [a]}
      """;

  private static final String STORED_FIELDS =
      """
      {"n": 2, words: [fig], tags: [b, a], limits: [{name: a, number: 1}], loose: {id: 1, other: 2},
       ports: [{name: dns, number: 53}, {name: http, number: 80}],
       at: "2024-02-29T11:00:00+01:00", pause: 90m,
       embedded: {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {a: 2}}}
      """;

  private ExpressionTable() {}

  /**
   * @param outcome the heading that the row is under
   */
  record Row(int number, String outcome, String expression) {
    boolean isInstallable() {
      return Set.of("true", "false", "error", "says").contains(outcome);
    }

    /** The rule's members. Its message, fixed or computed, starts with the row's number. */
    Map<String, String> rule() {
      String label = "row " + number + ".";
      return outcome.equals("says")
          ? Map.of("rule", number + " < 0", "message", label, "messageExpression", expression)
          : Map.of("rule", expression, "message", label);
    }
  }

  static List<Row> rows() throws IOException {
    List<Row> rows = new ArrayList<>();
    String outcome = "";
    try (InputStream table = ExpressionTable.class.getResourceAsStream("expressions.txt")) {
      for (String line :
          new String(table.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (line.matches("\\[\\w+]")) {
          outcome = line.substring(1, line.length() - 1);
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          rows.add(new Row(rows.size(), outcome, line));
        }
      }
    }
    return rows;
  }

  static Compiled compile(List<Row> rows) {
    StringBuilder source = new StringBuilder("\n");
    for (Row row : rows) {
      StringJoiner members = new StringJoiner(", ", "@Rule(", ")\n");
      row.rule()
          .forEach(
              (name, text) ->
                  members.add(
                      (name.equals("rule") ? "value" : name) + " = " + JsonText.write(text)));
      source.append(members);
    }
    return Javac.INSTANCE.compile(
        Sources.of("p.SpecDef", source + DECLARATIONS), "-Xmaxerrs", "1000");
  }

  static ObjectNode object() {
    return Server.tree(OBJECT);
  }

  /** What {@link #object} replaces in an update. */
  static ObjectNode stored() {
    ObjectNode stored = object();
    stored.withObjectProperty("spec").setAll(Server.tree(STORED_FIELDS));
    return stored;
  }
}
