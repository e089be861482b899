package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Java as people write it is read rightly, or gets a word on what to write instead. */
class NaturalDeclarationsTest {
  private static final String JACKSON = "import com.fasterxml.jackson.annotation.*; ";

  /** Stand-ins by name, which is all that the processor goes by. */
  private static final Sources LIBRARIES =
      Sources.none()
          .andFile(
              "jakarta/validation/constraints/Size.java",
              """
              package jakarta.validation.constraints;
              import java.lang.annotation.*;
              @Target({ElementType.METHOD, ElementType.TYPE_USE}) public @interface Size { int max(); }
              """)
          .andFile(
              "io/fabric8/generator/annotation/Min.java",
              "package io.fabric8.generator.annotation; public @interface Min { int value(); }")
          .andFile(
              "io/fabric8/kubernetes/api/model/Quantity.java",
              "package io.fabric8.kubernetes.api.model; public class Quantity {}")
          .andFile(
              "io/fabric8/kubernetes/api/model/Container.java",
              "package io.fabric8.kubernetes.api.model; public class Container {}");

  @OnEachCompiler
  void beanNamesAndJacksonsNamesReachTheWire(TestCompiler compiler)
      throws ReflectiveOperationException {
    Compiled result =
        compiler.compile(
            Sources.of(
                    "p.BeanDef",
                    JACKSON
                        + """
                        @K8sOutput(beanNames = true) public interface BeanDef {
                          String getImage(); boolean isReady(); String getCABundle(); String getURL();
                          List<String> getIPs(); String getIPv4(); int getDefault(); String isbn();
                          @JsonProperty("pull-policy") Policy getPolicy();
                          enum Policy { @JsonProperty("Always") ALWAYS }
                        }""")
                .and(
                    "p.Run",
                    """
                    public class Run {
                      private Run() {}
                      public static Object run() {
                        Bean bean = new Bean("i", true, "c", "u", List.of(), "4", 1, "b", BeanDef.Policy.ALWAYS);
                        return bean.image() + bean.default_() + K8sJson.writeString(bean).replace('"', '\\'');
                      }
                    }"""));

    assertThat(warnings(result)).isEmpty();
    assertThat(result.run("p.Run"))
        .isEqualTo(
            "i1{'image':'i','ready':true,'caBundle':'c','url':'u','ips':[],'ipv4':'4','default':1,"
                + "'isbn':'b','pull-policy':'Always'}");
  }

  @OnEachCompiler
  void whatWouldBeMisreadIsWarnedOfOnItsLine(TestCompiler compiler) {
    Compiled result = compiler.compile(doubtful(""));

    assertThat(result.errors()).isEmpty();
    assertThat(warnings(result))
        .satisfiesExactlyInAnyOrder(
            w ->
                assertThat(w)
                    .startsWith("2 [KindsmithBeanNames] getImage()")
                    .contains("beanNames = true"),
            w ->
                assertThat(w)
                    .startsWith("3 [KindsmithForeignAnnotation] @jakarta")
                    .contains("Use @Size"),
            w ->
                assertThat(w)
                    .startsWith("4 [KindsmithForeignAnnotation] @jakarta")
                    .contains("Use @Size"),
            w ->
                assertThat(w)
                    .startsWith("5 [KindsmithForeignAnnotation] @io.")
                    .contains("Use @Minimum"),
            w -> assertThat(w).startsWith("6 [KindsmithForeignAnnotation]").contains("JsonIgnore"),
            w -> assertThat(w).startsWith("7 [KindsmithForeignAnnotation] @JsonProperty(required"),
            w ->
                assertThat(w).startsWith("8 [KindsmithMarkerConflict]").contains("\"j\" and \"w\""),
            w -> assertThat(w).startsWith("9 [KindsmithHiddenEnum]").contains("OddDef.Mode"),
            w -> assertThat(w).startsWith("10 [KindsmithSealed]").contains("@ExactlyOneOf"));
  }

  @OnEachCompiler
  void itsTagSilencesAWarning(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            doubtful(
                "@SuppressWarnings({\"KindsmithBeanNames\", \"KindsmithForeignAnnotation\","
                    + " \"KindsmithMarkerConflict\", \"KindsmithHiddenEnum\", \"KindsmithSealed\"})"));

    assertThat(result.errors()).isEmpty();
    assertThat(warnings(result)).isEmpty();
  }

  @Test
  void aLoneIsOrANamedGetterIsARealName() {
    Javac.INSTANCE
        .compile(
            Sources.of("p.CertDef", "@K8sOutput interface CertDef { boolean isCA(); }")
                .and(
                    "p.CallDef",
                    "@K8sOutput interface CallDef { @Wire(\"getAll\") int getAll(); int getter(); }"))
        .assertClean();
  }

  @OnEachCompiler
  void eachErrorNamesItsOwnCure(TestCompiler compiler) {
    List<List<String>> cures =
        List.of(
            List.of("@K8sOutput interface A { java.net.URI a(); }", "@Format(\"uri\")"),
            List.of("@K8sOutput interface B { UUID a(); }", "@Format(\"uuid\")"),
            List.of("@K8sOutput interface C { java.time.OffsetDateTime a(); }", "Declare Instant"),
            List.of("@K8sOutput interface D { java.math.BigDecimal a(); }", "Declare Quantity"),
            List.of("@K8sOutput interface E { float a(); }", "Declare double"),
            List.of(
                "@K8sOutput interface F { io.fabric8.kubernetes.api.model.Quantity a(); }",
                "Import dev.kindsmith.Quantity"),
            List.of(
                "@K8sOutput interface G { io.fabric8.kubernetes.api.model.Container a(); }",
                "Kindsmith's Container"),
            List.of("@K8sOutput interface H extends K8sObject {}", "@K8sResource supplies"),
            List.of(
                "@K8sOutput interface I { S a(); sealed interface S {} record T() implements S {} }",
                "@ExactlyOneOf"),
            List.of(
                "interface JDef { @K8sOutput interface SpecDef {} } interface KDef { @K8sOutput interface SpecDef {} }",
                "name = \"KSpec\""),
            List.of(
                "@K8sOutput @ExactlyOneOf({\"git\", \"s4\"}) interface L { List<String> git(); List<String> s3(); }",
                "\"s4\""),
            List.of(
                "@K8sOutput @AtMostOneOf({\"a\", \"b\"}) interface M { int a(); List<String> b(); }",
                "Declare it Optional"),
            List.of(
                "@K8sOutput @AtLeastOneOf(\"a\") interface N { List<String> a(); }", "two or more"),
            List.of(
                "@K8sOutput(beanNames = true) interface O { int getA(); int a(); }",
                "both be the field a"),
            List.of(
                "@K8sOutput interface P { @Default(\"\\\"1d\\\"\") java.time.Duration a(); }",
                "1h30m"));
    String source = cures.stream().map(cure -> cure.get(0)).collect(Collectors.joining("\n"));

    List<Compiled.Message> errors = compiler.compile(LIBRARIES.and("p.A", source)).errors();

    assertThat(errors).hasSameSizeAs(cures);
    assertThat(errors)
        .allSatisfy(
            error -> assertThat(error.text()).contains(cures.get((int) error.line() - 1).get(1)));
  }

  @OnEachCompiler
  void markersSurviveOverridesAndTheOrderOfParents(TestCompiler compiler)
      throws ReflectiveOperationException {
    Compiled result =
        compiler.compile(
            Sources.of(
                "p.Run",
                """
                public class Run {
                  private Run() {}
                  interface Marked {
                    /** Who logs in. */ @Wire("user-name") @Size(min = 4) String userName();
                    @Sensitive String password();
                  }
                  interface Plain { @Size(max = 5) String userName(); String password(); }
                  @K8sOutput interface AgainDef extends Marked { String userName(); String password(); }
                  @K8sOutput interface FirstDef extends Marked, Plain {}
                  @K8sOutput interface SecondDef extends Plain, Marked {}
                  public static Object run() {
                    return List.of(new Again("ann", "hunter2"), new First("ann", "hunter2"), new Second("toolong", "hunter2"))
                        .stream().map(o -> o + " " + Validation.check(o).violations()).toList().toString();
                  }
                }"""));

    assertThat(result.assertClean().run("p.Run").toString())
        .doesNotContain("hunter2")
        .containsSubsequence(
            "user-name", "at least 4", "user-name", "at least 4", "user-name", "at most 5");
    assertThat(result.generated().get("p/Again.java")).contains("Who logs in.");
  }

  @Test
  void ofTwoMarkersThatDifferTheLaterCountsWithAWarning() {
    Compiled result =
        Javac.INSTANCE.compile(
            Sources.of(
                    "p.Base",
                    "interface Base { @Wire(\"a\") @Maximum(value = 9, exclusive = true) int size(); }")
                .and(
                    "p.SubDef",
                    "@K8sOutput interface SubDef extends Base { @Wire(\"b\") @Maximum(5) int size(); }"));

    assertThat(warnings(result))
        .hasSize(2)
        .anyMatch(w -> w.contains("@Maximum in Base and in SubDef"));
    assertThat(result.generated().get("p/Sub.java")).contains("b=size int required max=5\"");
  }

  @OnEachCompiler
  void aPatchClassOfThisCompilationIsAPartialField(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            Sources.of(
                    "q.NodeDef",
                    "@K8sPatch interface NodeDef { int a(); Optional<NodePatch> next(); }")
                .and(
                    "p.TopDef",
                    "import q.NodePatch; @K8sPatch interface TopDef { List<NodePatch> nodes(); }")
                .and("p.OldDef", "@K8sOutput interface OldDef { TopDef top(); }"));

    assertThat(result.assertClean().generated().get("p/TopArgs.java"))
        .contains("List<NodePatch> nodes()");
    assertThat(result.generated().get("p/Top.java")).contains("format = 2");
    assertThat(result.generated().get("p/Old.java")).contains("format = 1");
  }

  @OnEachCompiler
  void aFieldThatWouldTakeAnotherFieldsBuilderMethodIsRefused(TestCompiler compiler) {
    Sources sources =
        Sources.of(
            "p.OddDef",
            """
        @K8sPatch interface OddDef {
          Map<String, String> headers(); String removeHeaders();
          List<String> tags(); List<String> allTags();
          List<OddDef> parts(); int addNewParts();
          Optional<OddDef> next(); boolean editNext();
        }""");

    assertThat(compiler.compile(sources).taggedErrors())
        .map(error -> error.text().replaceFirst(", so a call.*", ""))
        .containsExactlyInAnyOrder(
            "[KindsmithReservedName] removeHeaders() would take the builder's method removeHeaders from headers()",
            "[KindsmithReservedName] tags() would take the builder's method addAllTags from allTags()",
            "[KindsmithReservedName] addNewParts() would take the builder's method addNewParts from parts()",
            "[KindsmithReservedName] editNext() would take the builder's method editNext from next()");
  }

  @OnEachCompiler
  void namesThatOnlyResembleBuilderMethodsAreFree(TestCompiler compiler) {
    Sources sources =
        Sources.of(
                "p.OddDef",
                """
        @K8sPatch interface OddDef {
          String name(); String addName(); boolean removeName();
          List<Long> sizes(); int allSizes(); int discard(); int upsert();
          @ListKeys({"edit", "mode"}) List<q.ItemDef> items();
        }""")
            .and("q.Mode", "enum Mode { ON }")
            .and("q.ItemDef", "@K8sPatch public interface ItemDef { int edit(); Mode mode(); }");

    assertThat(compiler.compile(sources).assertClean().generated().get("p/OddPatch.java"))
        .contains(
            "Builder removeName()",
            "removeName(@Nullable Boolean value)",
            "addAllSizes(long... items)",
            "removeItems(int edit_, String mode)");
  }

  private static Sources doubtful(String annotation) {
    return LIBRARIES.and(
        "p.OddDef",
        JACKSON
            + annotation
            + """
             @K8sOutput interface OddDef {
              String getImage(); String getTag();
              @jakarta.validation.constraints.Size(max = 1) String name();
              List<@jakarta.validation.constraints.Size(max = 1) String> names();
              @io.fabric8.generator.annotation.Min(1) int count();
              @JsonIgnore String hidden();
              @JsonProperty(value = "r", required = true) String renamed();
              @JsonProperty("j") @Wire("w") String twice();
              Mode mode(); enum Mode { ON }
              @K8sOutput sealed interface SourceDef {} record Git() implements SourceDef {}
            }""");
  }

  private static List<String> warnings(Compiled result) {
    return result.warnings().stream()
        .filter(warning -> warning.text().startsWith("[Kindsmith"))
        .map(warning -> warning.line() + " " + warning.text())
        .toList();
  }
}
