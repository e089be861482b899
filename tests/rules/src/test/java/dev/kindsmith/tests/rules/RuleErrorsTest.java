package dev.kindsmith.tests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the compilers say about rules, and where. */
class RuleErrorsTest {
  private static final String KIND =
      "@K8sResource(group = \"errors.example.com\", version = \"v1\") @K8sCrd interface ThingDef { SpecDef spec(); }";

  @TempDir Path folder;

  private static Sources inCrd(String spec) {
    return Sources.of("p.SpecDef", spec).and("p.ThingDef", KIND);
  }

  private static Compiled.Message onlyError(TestCompiler compiler, Sources sources) {
    List<Compiled.Message> errors = compiler.compile(sources).errors();
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }

  @OnEachCompiler
  void aMisspeltFieldIsShownOnItsAnnotationWithTheNearestName(TestCompiler compiler) {
    Compiled.Message error =
        onlyError(
            compiler,
            inCrd(
                """
                @K8sOutput
                @Rule("self.replicas > 0")
                @Rule("self.replicas < 9 && self.replicaz > 1")
                interface SpecDef { int replicas(); }
                """));

    assertThat(error.file()).isEqualTo("SpecDef.java");
    assertThat(error.line()).isEqualTo(3);
    assertThat(error.text())
        .startsWith("[KindsmithRule]")
        .contains("at column 26: undefined field 'replicaz'; did you mean 'replicas'?");
  }

  @OnEachCompiler
  void anInheritedRuleAndOneOnItemsAreFoundWhereTheyWereWritten(TestCompiler compiler) {
    Compiled compiled =
        compiler.compile(
            inCrd(
                """
                interface Named {
                  @Rule(value = "true", messageExpression = "self.size()")
                  String name(); }
                @K8sOutput interface SpecDef extends Named {
                  @Items(rules = @Rule("self >>> ("))
                  List<Integer> sizes(); }
                """));

    assertThat(compiled.errors()).map(Compiled.Message::line).containsExactlyInAnyOrder(2L, 5L);
    assertThat(compiled.errors().toString())
        .contains("messageExpression of Spec.name()", "it must give a string, but gives int");
  }

  @Test
  void theCureNamesTheWireNameAsCelSpellsIt() {
    String spec =
        "@K8sOutput @Rule(\"%s > 0\") interface SpecDef { @Wire(\"max-age\") int maxAge(); int min(); }";

    assertThat(onlyError(Javac.INSTANCE, inCrd(spec.formatted("self.maxAge"))).text())
        .contains("did you mean 'max__dash__age'?");
    assertThat(onlyError(Javac.INSTANCE, inCrd(spec.formatted("min"))).text())
        .contains("did you mean 'self.min'?");
    assertThat(onlyError(Javac.INSTANCE, inCrd(spec.formatted("self.min == 'a' && 1"))).text())
        .contains("for '==' applied to '(int, string)'.");
  }

  @OnEachCompiler
  void theAdvisedBoundsMakeARuleFit(TestCompiler compiler) {
    String spec =
        "@K8sOutput interface SpecDef { @Rule(\"self.all(x, x.matches('^a+$'))\") %s List<String> hosts(); }";
    String text = onlyError(compiler, inCrd(spec.formatted(""))).text();

    assertThat(text)
        .startsWith("[KindsmithRuleCost]")
        .endsWith(
            "It would fit with @Size(max = 2000) on Spec.hosts() and @Items(size = @Size(max = 2000)) on Spec.hosts().");
    Compiled bounded =
        compiler
            .compile(inCrd(spec.formatted("@Items(size = @Size(max = 2000)) @Size(max = 2000)")))
            .assertClean();
    assertThat(Server.tryToInstall(Server.crdOf(bounded))).isEmpty();
  }

  /**
   * Each pair is the largest bound that a server takes, in a declaration with {@code %d} for it.
   */
  @Test
  void theLimitsAreTheServersToTheUnit() {
    String onItems = "@Items(rules = @Rule(\"self > 0\")) @Size(max = %1$d) List<Integer> ";
    Map<String, Integer> largest =
        Map.of(
            onItems + "a();",
            5_000_000,
            IntStream.range(0, 20)
                .mapToObj(i -> onItems + "a" + i + "();")
                .collect(Collectors.joining()),
            2_500_000,
            "@Rule(\"self.all(x, x > 0)\") @Size(max = %d) List<Integer> a();",
            1_999_999,
            "@Items(rules = @Rule(\"self.matches('^a+$')\"), size = @Size(max = %d)) Map<String, String> a();",
            19,
            "@Rule(value = \"true\", messageExpression = \"self + self\") @Size(max = %d) String a();",
            12_499_997);

    largest.forEach(
        (fields, bound) -> {
          String spec = "@K8sOutput interface SpecDef { " + fields + " }";
          String crd =
              Server.crdOf(Javac.INSTANCE.compile(inCrd(spec.formatted(bound))).assertClean())
                  .toString();
          assertThat(Server.tryToInstall(Server.tree(crd))).as(fields).isEmpty();
          assertThat(onlyError(Javac.INSTANCE, inCrd(spec.formatted(bound + 1))).text())
              .startsWith("[KindsmithRuleCost]");
          assertThat(
                  Server.tryToInstall(Server.tree(crd.replace(":" + bound, ":" + (bound + 1))))
                      .toString())
              .as(fields)
              .contains("exceeds budget");
        });
  }

  @Test
  void aRuleOnFreeFormJsonIsAnError() {
    Compiled compiled =
        Javac.INSTANCE.compile(
            inCrd(
                """
                @K8sOutput interface SpecDef {
                  @Immutable Optional<JsonValue> a();
                  @Immutable List<JsonValue> b();
                  @Immutable Map<String, JsonValue> c();
                  @Rule("true") JsonValue d(); }
                """));

    assertThat(compiled.errors()).allMatch(error -> error.text().contains("free-form JSON"));
    assertThat(compiled.errors())
        .map(Compiled.Message::line)
        .containsExactlyInAnyOrder(2L, 3L, 4L, 5L);
  }

  @Test
  void aDefaultMustObeyTheRules() {
    String spec =
        "@K8sOutput interface SpecDef { @Rule(value = \"self % 2 == 1\", message = \"must be odd\") @Default(\"2\") Optional<Integer> size(); }";

    assertThat(onlyError(Javac.INSTANCE, inCrd(spec)).text())
        .isEqualTo("[KindsmithDefault] The default of Spec.size() breaks a rule: must be odd.");
    Javac.INSTANCE.compile(inCrd(spec.replace("\"2\"", "\"3\""))).assertClean();
  }

  @Test
  void oneExpressionTwiceInAPlaceIsAnErrorInACrdAndOutsideOne() {
    String spec = "@K8sOutput interface SpecDef { @Immutable @Rule(\"self == oldSelf\") int a(); }";

    for (Sources sources : List.of(inCrd(spec), Sources.of("p.SpecDef", spec))) {
      assertThat(Javac.INSTANCE.compile(sources).errors())
          .singleElement()
          .matches(error -> error.text().contains("--server-side"));
    }
  }

  @Test
  void oldSelfInATextIsNoTransitionRule() {
    Compiled compiled =
        Javac.INSTANCE.compile(
            inCrd(
                "@K8sOutput interface SpecDef { @Items(rules = @Rule(\"self != 'not oldSelf'\")) List<String> a(); }"));

    assertThat(Server.tryToInstall(Server.crdOf(compiled.assertClean()))).isEmpty();
  }

  @OnEachCompiler
  void aLaterFunctionIsAWarningThatCanBeSilenced(TestCompiler compiler) {
    String later =
        "@K8sOutput interface SpecDef { @Rule(\"self.sort() == self\") @Size(max = 9) List<Integer> a(); }";

    Compiled compiled = compiler.compile(inCrd(later));
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings())
        .singleElement()
        .matches(warning -> warning.text().startsWith("[KindsmithRuleVersion]"));
    assertThat(
            compiler
                .compile(inCrd("@SuppressWarnings(\"KindsmithRuleVersion\") " + later))
                .warnings())
        .noneMatch(warning -> warning.text().startsWith("[Kindsmith"));
  }

  @OnEachCompiler
  void aBrokenRuleInNoCrdIsAnErrorThatCannotBeSilenced(TestCompiler compiler) {
    String unused =
        "@SuppressWarnings(\"KindsmithRule\") @K8sOutput @Rule(\"self.b > 0\") interface LooseDef { int a(); }";

    assertThat(compiler.compile(Sources.of("p.LooseDef", unused)).taggedErrors())
        .singleElement()
        .matches(error -> error.text().contains("undefined field 'b'"));
  }

  @Test
  void aDeclaredRuleFromAJarIsCostedOnTheCrd() throws IOException {
    Path jar =
        Javac.INSTANCE
            .compile(
                Sources.of(
                    "p.SpecDef",
                    "@K8sOutput interface SpecDef { @Rule(\"self.all(a, self.all(b, a == b))\") List<String> a(); }"))
            .writeClasses(folder);

    List<Compiled.Message> errors =
        Javac.INSTANCE
            .compile(Sources.of("p.ThingDef", KIND), List.of(), List.of(jar), List.of())
            .errors();

    assertThat(errors)
        .singleElement()
        .matches(
            error ->
                error.file().equals("ThingDef.java")
                    && error.text().startsWith("[KindsmithRuleCost]"));
  }

  @Test
  void anImportedRuleIsNotJudgedAndStaysUnchecked() throws Exception {
    Compiled compiled = importing("self.isPrime()", "q.other.v1.GateSpec gate();").assertClean();

    Object spec = K8sJson.read("{\"gate\":{\"size\":4}}", compiled.loader().loadClass("p.Spec"));
    assertThat(Validation.check(spec).uncheckedRules())
        .containsExactly("gate.size: self.isPrime()");
  }

  @Test
  void anImportedRuleThatCostsTooMuchInOurCrdIsAnErrorUntilItIsLeftOut() throws IOException {
    String rule = "'[1,2,3,4,5,6,7,8,9].all(n, n != self)'";
    String field = "List<q.other.v1.GateSpec> gates();";

    assertThat(importing(rule, field).errors())
        .singleElement()
        .matches(error -> error.text().matches("(?s).KindsmithRuleCost.*@FreeForm.*"));
    importing(rule, "@FreeForm " + field).assertClean();
  }

  private Compiled importing(String rule, String field) throws IOException {
    Files.writeString(
        folder.resolve("crd.yaml"),
        """
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: gates.other.example.com}
        spec:
          group: other.example.com
          scope: Cluster
          names: {kind: Gate, plural: gates}
          versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  spec:
                    type: object
                    properties: {size: {type: integer, x-kubernetes-validations: [{rule: %s}]}}
        """
            .formatted(rule));
    Sources sources =
        inCrd("@K8sOutput interface SpecDef { " + field + " }")
            .andFile(
                "q/package-info.java",
                "@dev.kindsmith.annotation.K8sImport(\"crd.yaml\") package q;");

    return Javac.INSTANCE.compile(sources, "-Akindsmith.importRoot=" + folder);
  }
}
