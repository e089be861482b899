package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Java as people write it is read rightly, or gets a word on what to write instead. */
class NaturalDeclarationsTest {
  private static final String JACKSON = "import com.fasterxml.jackson.annotation.*; ";

  /** Stand-ins by name, which is all that the processor goes by. */
  private static final Sources LIBRARIES =
      Sources.none()
          .andFile(
              "com/google/gson/annotations/SerializedName.java",
              "package com.google.gson.annotations; public @interface SerializedName { String value(); }")
          .andFile(
              "org/immutables/value/Value.java",
              "package org.immutables.value; public @interface Value { @interface Redacted {} @interface Immutable {} }")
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
                        @K8sOutput public interface BeanDef {
                          String getImage(); boolean isReady(); String getCABundle(); String getURL();
                          List<String> getIPs(); String getIPv4(); int getDefault(); String getIsbn();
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
  void whatWouldBeIgnoredOrMisreadIsAnErrorThatNamesTheCure(TestCompiler compiler) {
    List<List<String>> cures =
        """
        String image(); String getTag();                                       | Write all fields as getters or none
        @JsonIgnore String a();                                                | use @Sensitive
        @JsonProperty(access = JsonProperty.Access.WRITE_ONLY) String a();     | Only its name and required
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> a();          | a field is written just if it is set
        @JsonFormat(pattern = "dd") java.time.LocalDate a();                   | @Format
        @JsonProperty("j") @Wire("w") String a();                              | "j" and "w"
        @com.google.gson.annotations.SerializedName("b") String a();           | with @Wire
        @org.immutables.value.Value.Redacted String a();                       | Use @Sensitive
        @Past java.time.Instant a();                                           | with a @Rule
        List<@Digits(integer = 1, fraction = 0) Double> a();                   | with a @Rule
        @Max(value = 1, groups = Runnable.class) int a();                      | no validation groups
        @Max(1) @Maximum(2) int a();                                           | @Maximum twice
        @jakarta.validation.constraints.Pattern(regexp = "[a-z&&[^b]]") String a(); | RE2's syntax
        @jakarta.validation.constraints.Size(max = 1) byte[] a();              | base64
        Map<@NotBlank String, String> a();                                     | cannot constrain the keys
        @Own String a(); @jakarta.validation.Constraint(validatedBy = {}) @interface Own {} | with a @Rule
        @Bundle String a(); @JacksonAnnotationsInside @interface Bundle {}     | cannot honour
        E a(); enum E { A; @com.fasterxml.jackson.annotation.JsonValue String t() { return "" + ordinal(); } } | with @Wire or @JsonProperty
        E a(); enum E { @Wire("b") A; @com.fasterxml.jackson.annotation.JsonValue String t() { return "a"; } } | "a" and "b"
        P a(); @Pattern("a") interface P {}                                    | Put it on a field
        P a(); @Wire("a") interface P {}                                       | Put it on a field
        U a(); sealed interface U { final class V implements U {} }            | Declare it as a record
        U a(); @JsonTypeInfo(use = JsonTypeInfo.Id.NAME) sealed interface U { non-sealed interface V extends U {} } | is a union
        P a(); interface Q { @JsonProperty default int b() { return 1; } } interface P extends Q {} | is no field
        @Format("email") java.net.URI a();                                     | has the format uri
        @Sensitive Set<String> a();                                            | Declare a plain List
        @Default("tomorrow") java.time.LocalDate a();                          | format date
        """
            .lines()
            .map(line -> List.of(line.split(" +\\| ")))
            .toList();
    String source =
        IntStream.range(0, cures.size())
            .mapToObj(
                i ->
                    "@SuppressWarnings(\"KindsmithForeignAnnotation\") @K8sOutput interface T"
                        + i
                        + "Def { "
                        + cures.get(i).get(0)
                        + " }")
            .collect(Collectors.joining("\n"));
    String imports =
        JACKSON
            + "import jakarta.validation.constraints.*; import dev.kindsmith.annotation.Pattern; ";

    List<Compiled.Message> errors =
        compiler.compile(LIBRARIES.and("p.T0Def", imports + source)).errors();

    assertThat(errors)
        .allSatisfy(
            error -> assertThat(error.text()).contains(cures.get((int) error.line() - 1).get(1)));
    assertThat(errors).map(Compiled.Message::line).doesNotHaveDuplicates().hasSameSizeAs(cures);
  }

  @OnEachCompiler
  void whatOtherLibrariesSayIsHonoured(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            LIBRARIES.and(
                "p.OddDef",
                JACKSON
                    + """
        import jakarta.validation.constraints.*;
        @org.immutables.value.Value.Immutable @JsonIgnoreProperties(ignoreUnknown = true) @JsonInclude(JsonInclude.Include.NON_NULL)
        @K8sOutput interface OddDef {
          @JsonProperty(value = "r", required = true) @JsonPropertyDescription("Renamed.") List<String> a();
          @NotEmpty @jakarta.validation.constraints.Size(min = 2) @jakarta.validation.Valid Map<String, @NotNull @Negative Long> b();
          @jakarta.validation.constraints.Pattern(regexp = "a|b", flags = jakarta.validation.constraints.Pattern.Flag.CASE_INSENSITIVE) String c();
          @io.fabric8.generator.annotation.Nullable @io.fabric8.generator.annotation.Max(value = 1.5, inclusive = false) Double d();
          @io.fabric8.generator.annotation.Default("x") @io.fabric8.generator.annotation.ValidationRule("self != ''") String e();
          @AssertTrue boolean f();
          Lower g(); Field h(); Body i();
          enum Lower { VERY_FAST; @com.fasterxml.jackson.annotation.JsonValue String t() { return name().toLowerCase(Locale.ROOT).replace('_', '-'); } }
          enum Field { A(Field.P + "a", 1); static final String P = "x/"; @com.fasterxml.jackson.annotation.JsonValue final String t; Field(String text, int n) { t = text; } }
          enum Body { A { @Override public String toString() { return "own"; } }, B; @com.fasterxml.jackson.annotation.JsonValue String t() { return toString(); } }
        }"""));

    assertThat(result.errors()).isEmpty();
    assertThat(result.generated().get("p/Odd.java"))
        .contains(
            "Renamed.",
            "r=a list required > string",
            "b map required minSize=2 > long max=0 exclusiveMax",
            "pattern=^(?i:a|b)$",
            "d double nullable max=1.5 exclusiveMax orNull",
            "self%20!%3d%20''",
            "f boolean required enum=true",
            "enum=very-fast",
            "enum=x/a",
            "enum=own enum=B");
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
            List.of("@K8sOutput interface A { java.net.URL a(); }", "Declare URI"),
            List.of("@K8sOutput interface B { TreeSet<String> a(); }", "Declare Set<T>"),
            List.of("@K8sOutput interface C { java.time.ZonedDateTime a(); }", "Declare Instant"),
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
                "@K8sResource(group = \"a.b\", version = \"v1\") sealed interface I { non-sealed interface T extends I {} }",
                "Give it a spec()"),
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
                "@K8sOutput interface O { boolean getA(); boolean isA(); }", "both be the field a"),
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
  void markersThatDifferAreAnError() {
    Compiled result =
        Javac.INSTANCE.compile(
            Sources.of(
                    "p.Base",
                    "interface Base { @Wire(\"a\") int a(); @Maximum(value = 9, exclusive = true) int b(); @Pattern(\"a\") String c(); @Size(max = 1) String d(); }")
                .and(
                    "p.SubDef",
                    "@K8sOutput interface SubDef extends Base { @Wire(\"x\") int a(); @Maximum(9) int b(); @Pattern(\"b\") String c(); @Size(max = 1) String d(); }"));

    assertThat(result.errors())
        .map(Compiled.Message::text)
        .satisfiesExactly(
            text -> assertThat(text).contains("[KindsmithMarkerConflict]", "\"a\" and \"x\""),
            text -> assertThat(text).contains("@Maximum in Base and in SubDef"),
            text -> assertThat(text).contains("@Pattern in Base and in SubDef"));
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

  private static List<String> warnings(Compiled result) {
    return result.warnings().stream()
        .filter(warning -> warning.text().startsWith("[Kindsmith"))
        .map(warning -> warning.line() + " " + warning.text())
        .toList();
  }
}
