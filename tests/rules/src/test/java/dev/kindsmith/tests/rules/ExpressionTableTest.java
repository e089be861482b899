package dev.kindsmith.tests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Validation;
import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.tests.rules.ExpressionTable.Row;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each expression of the table gets a real server's answer: on installing, in cost, on writing. */
class ExpressionTableTest {
  private static final long RULE_LIMIT = 10_000_000;
  private static final Pattern RULE_INDEX = Pattern.compile("x-kubernetes-validations\\[(\\d+)]");
  private static final Pattern ROW_LABEL = Pattern.compile("row (\\d+)\\.");

  private static List<Row> rows;
  private static Compiled withoutRules;

  @BeforeAll
  static void readTheTable() throws IOException {
    rows = ExpressionTable.rows();
    withoutRules = ExpressionTable.compile(List.of()).assertClean();
    assertThat(rows).hasSizeGreaterThan(300);
  }

  @Test
  void theCompilerRefusesWhatTheServerRefuses() {
    ObjectNode crd = Server.crdOf(withoutRules);
    crd.withObjectProperty("metadata").put("name", "samples.dry.example.com");
    crd.withObjectProperty("spec").put("group", "dry.example.com");
    spec(crd)
        .set(
            "x-kubernetes-validations",
            Server.JSON.valueToTree(rows.stream().map(Row::rule).toList()));
    Map<Integer, String> server = new HashMap<>();
    for (Server.Cause cause : Server.tryToInstall(crd)) {
      Matcher index = RULE_INDEX.matcher(cause.field());
      if (index.find() && !cause.message().contains("contributed to")) {
        server.put(
            Integer.valueOf(index.group(1)),
            cause.message().contains("exceeds budget") ? "costly" : "refused");
      }
    }
    Compiled compiled = ExpressionTable.compile(rows);
    Map<Integer, String> ours = new HashMap<>();
    compiled
        .warnings()
        .forEach(
            warning ->
                ours.put(
                    rowOf(warning),
                    warning.text().contains("[KindsmithRuleVersion]") ? "later" : warning.text()));
    compiled
        .errors()
        .forEach(
            error ->
                ours.put(
                    rowOf(error),
                    error.text().contains("[KindsmithRuleCost]") ? "costly" : "refused"));

    List<String> wrong = new ArrayList<>();
    for (Row row : rows) {
      String expected = row.isInstallable() ? null : row.outcome();
      if (!Objects.equals(ours.remove(row.number()), expected)
          || !Objects.equals(
              server.get(row.number()), "later".equals(expected) ? "refused" : expected)) {
        wrong.add(
            row
                + " server: "
                + server.get(row.number())
                + ", javac: "
                + compiled.errors().stream()
                    .filter(error -> rowOf(error) == row.number())
                    .toList());
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(ours).as("messages that are on no rule's line").isEmpty();
  }

  /**
   * In a list of n items a rule costs n times as much, so the largest n that fits shows its cost.
   */
  @Test
  void eachEstimateIsTheServers() throws Exception {
    RuleType self = RuleType.of(Shape.of(withoutRules.loader().loadClass("p.Spec")).cursor());
    List<Row> costed =
        rows.stream().filter(row -> row.isInstallable() && !row.outcome().equals("says")).toList();
    List<String> wrong = new ArrayList<>();
    for (int from = 0; from < costed.size(); from += 40) {
      ObjectNode crd = Server.crdOf(withoutRules);
      ObjectNode spec = spec(crd);
      spec.withObjectProperty("properties").withObjectProperty("filled").remove("default");
      ObjectNode lists = Server.schemaOf(crd).remove(List.of("required")).putObject("properties");
      Map<Row, Long> costs = new LinkedHashMap<>();
      for (Row row : costed.subList(from, Math.min(from + 40, costed.size()))) {
        long cost =
            Expression.ofRule(self, new CelRule(row.expression(), "", "", "", "", false))
                .estimate(RuleType::bound);
        costs.put(row, cost);
        ObjectNode item =
            spec.deepCopy()
                .set("x-kubernetes-validations", Server.JSON.valueToTree(List.of(row.rule())));
        long most = RULE_LIMIT / Math.max(cost, 1);
        lists
            .putObject("fits" + row.number())
            .put("type", "array")
            .put("maxItems", cost == 0 ? most + 1 : most)
            .set("items", item);
        lists
            .putObject("over" + row.number())
            .put("type", "array")
            .put("maxItems", most + 1)
            .set("items", item);
      }
      String over =
          Server.tryToInstall(crd).stream()
              .filter(cause -> cause.message().contains("estimated rule cost exceeds budget"))
              .map(Server.Cause::field)
              .collect(Collectors.joining());
      costs.forEach(
          (row, cost) -> {
            if (over.contains("[fits" + row.number() + "]")
                || over.contains("[over" + row.number() + "]") != (cost > 0)) {
              wrong.add(row + " does not cost " + cost);
            }
          });
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void aCheckGivesTheServersVerdictAndMessage() throws Exception {
    List<Row> installable = rows.stream().filter(Row::isInstallable).toList();
    Compiled compiled = ExpressionTable.compile(installable).assertClean();
    Cluster cluster = Cluster.get();
    cluster.install(Server.crdOf(withoutRules).toString());
    cluster.send("POST", ExpressionTable.COLLECTION, ExpressionTable.stored().toString()).ok();
    cluster.install(Server.crdOf(compiled).toString());
    ObjectNode object = ExpressionTable.object();
    Cluster.await(
        "the rules to apply",
        () -> !Server.tryToUpdate(ExpressionTable.COLLECTION, object).isEmpty());

    Class<?> kind = compiled.loader().loadClass("p.Sample");
    Object after = K8sJson.read(object.toString(), kind);
    Validation update =
        Validation.checkUpdate(K8sJson.read(ExpressionTable.stored().toString(), kind), after);
    List<String> onUpdate = messages(Server.tryToUpdate(ExpressionTable.COLLECTION, object));

    assertThat(update.uncheckedRules()).isEmpty();
    assertThat(outcomes(messages(update))).containsExactlyInAnyOrderElementsOf(outcomes(onUpdate));
    assertThat(outcomes(messages(Validation.check(after))))
        .containsExactlyInAnyOrderElementsOf(
            outcomes(messages(Server.tryToCreate(ExpressionTable.COLLECTION, object))));
    assertThat(
            outcomes(onUpdate).stream()
                .filter(outcome -> outcome.matches("(true|false|error): .*")))
        .containsExactlyInAnyOrderElementsOf(
            installable.stream()
                .filter(row -> Set.of("false", "error").contains(row.outcome()))
                .map(row -> row.outcome() + ": " + row.expression())
                .toList());
  }

  @Test
  void theFunctionsOfALaterMinorRun() throws Exception {
    Compiled compiled =
        ExpressionTable.compile(
            rows.stream().filter(row -> row.outcome().equals("later")).toList());
    Object object =
        K8sJson.read(ExpressionTable.object().toString(), compiled.loader().loadClass("p.Sample"));

    assertThat(Validation.check(object)).hasToString("No violations.");
  }

  private static List<String> messages(Validation result) {
    return result.violations().stream().map(Validation.Violation::message).toList();
  }

  private static List<String> messages(List<Server.Cause> causes) {
    return causes.stream()
        .map(cause -> cause.message().replaceFirst("^Invalid value: (\"object\": )?", ""))
        .toList();
  }

  /** A computed message as it is, and any other as its row's outcome and expression. */
  private static List<String> outcomes(List<String> messages) {
    return messages.stream()
        .map(
            message -> {
              Matcher label = ROW_LABEL.matcher(message);
              if (!label.find()) {
                return message;
              }
              Row row = rows.get(Integer.parseInt(label.group(1)));
              return (row.outcome().equals("says")
                      ? "unsaid: "
                      : label.start() == 0 ? "false: " : "error: ")
                  + row.expression();
            })
        .toList();
  }

  private static int rowOf(Compiled.Message message) {
    return (int) message.line() - ExpressionTable.FIRST_LINE;
  }

  private static ObjectNode spec(JsonNode crd) {
    return (ObjectNode) Server.schemaOf(crd).at("/properties/spec");
  }
}
