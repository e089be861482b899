package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Manifests;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GeneratedSourceTest {
  private static final Sources DOCUMENTED =
      Sources.of(
          "p.FooDef",
          """

          /** A thing, as in {@link java.util.List#size()}. */
          @K8sResource(group = "example.com", version = "v1")
          @K8sPatch
          interface FooDef {
            /**
             * Costs $5 at *&#47;10, in C:&#92;users, if {@code a < b} &amp; caf\u00e9.
             *
             * <p>One of:
             *
             * <ul>
             *   <li>{@code {x}}
             *   <li><a href="https://example.com/a">this</a>
             * </ul>
             *
             * <pre>{@code
             * @Tag("x")
             * }</pre>
             *
             * @return the price
             */
            Map<String, List<FooDef>> price();

            /**
             * {@return the old size}
             *
             * @deprecated Use {@link #price}.
             */
            @Deprecated(since = "v2", forRemoval = true)
            long size();

            @ListKeys("type")
            List<Condition> conditions();

            @ListSet
            @Wire("odd}{name")
            List<java.time.Duration> waits();
          }
          """);

  @Test
  void passesEveryLintAndDoclint() {
    Compiled result = Javac.INSTANCE.compile(DOCUMENTED, "-Xdoclint:all");

    // Two of the declaration's own methods have no comment, so that the fallbacks are linted too.
    assertThat(result.errors()).isEmpty();
    assertThat(result.warnings())
        .extracting(Compiled.Message::file)
        .containsExactly("FooDef.java", "FooDef.java");
  }

  @OnEachCompiler
  void carriesJavadocAndDeprecation(TestCompiler compiler) throws ReflectiveOperationException {
    Compiled result = compiler.compile(DOCUMENTED);

    for (String file : List.of("p/Foo.java", "p/FooArgs.java", "p/FooPatch.java")) {
      assertThat(result.generated().get(file))
          .contains(
              " * A thing, as in {@code java.util.List.size()}.",
              "   * Costs $5 at &#42;/10, in C:&#92;users, if {@code a < b} &amp; caf\\u00e9.",
              "     * Costs $5",
              "@param price Costs $5",
              "this (https://example.com/a)",
              "<pre>\n   * &#64;Tag(\"x\")\n   * </pre>",
              "<ul>\n   * <li>",
              "@param size The old size. Deprecated. Use {@code price}.",
              "@deprecated Use {@code price}.");
    }
    ClassLoader loader = result.loader();
    assertThat(loader.loadClass("p.Foo").getMethod("size").getAnnotation(Deprecated.class))
        .returns("v2", Deprecated::since)
        .returns(true, Deprecated::forRemoval);
    assertThat(
            loader
                .loadClass("p.FooPatch$Builder")
                .getMethod("removeSize")
                .getAnnotation(Deprecated.class))
        .isNotNull();
  }

  @Test
  void theAccessorsComeBeforeTheTableAndNoTagEchoesItsName() {
    assertThat(Javac.INSTANCE.compile(DOCUMENTED).generated().get("p/Foo.java"))
        .containsSubsequence("> price() {", "K8sModel.Descriptions", "class Builder", "size long")
        .doesNotContainPattern("@param (\\w+) the \\1\\b");
  }

  @OnEachCompiler
  void unicodesLineSeparatorsStayText(TestCompiler compiler) throws ReflectiveOperationException {
    String odd = "a" + (char) 0x2028 + "b" + (char) 0x2029 + (char) 0x85 + "c";
    String escaped = "a\\u2028b\\u2029\\u0085c";
    Compiled result =
        compiler.compile(
            Sources.of(
                "p.OddDef",
                """
                @K8sResource(group = "a.b", version = "v1") @K8sCrd interface OddDef {
                  /** Is <pre>ODD</pre> */ @Wire("ODD") @Allowed("ODD") @Deprecated(since = "ODD") String text();
                }"""
                    .replace("ODD", escaped)));

    assertThat(result.errors()).isEmpty();
    Class<?> type = result.loader().loadClass("p.Odd");
    assertThat(
            type.getMethod("text")
                .invoke(type.getMethod("fromMap", Map.class).invoke(null, Map.of(odd, "v"))))
        .isEqualTo("v");
    assertThat(type.getField("TEXT_A_B_C").get(null)).isEqualTo(odd);
    String crd = result.generated().get("META-INF/kindsmith/crds/odds.a.b.yaml");
    assertThat(Manifests.reader().parse(crd).get(0).asMap().get("spec").toString())
        .contains("enum=[" + odd + "]");
  }

  @OnEachCompiler
  void twoBuildsGiveTheSameBytes(TestCompiler compiler) {
    Compiled first = compiler.compile(DOCUMENTED);
    Compiled second = compiler.compile(DOCUMENTED);

    assertThat(second.generated()).hasSize(3).isEqualTo(first.generated());
    assertThat(second.classes()).containsAllEntriesOf(first.classes());
  }
}
