package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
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
            @Deprecated
            long size();
          }
          """);

  @Test
  void passesEveryLintAndDoclint() {
    Javac.INSTANCE.compile(DOCUMENTED, "-Werror", "-Xdoclint:all").assertClean();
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
              "&#64;Tag(\"x\")",
              "@param size The old size. Deprecated. Use {@code price}.",
              "@deprecated Use {@code price}.");
    }
    ClassLoader loader = result.loader();
    assertThat(loader.loadClass("p.Foo").getMethod("size").getAnnotation(Deprecated.class))
        .isNotNull();
    assertThat(
            loader
                .loadClass("p.FooPatch$Builder")
                .getMethod("removeSize")
                .getAnnotation(Deprecated.class))
        .isNotNull();
  }

  @OnEachCompiler
  void twoBuildsGiveTheSameBytes(TestCompiler compiler) {
    Compiled first = compiler.compile(DOCUMENTED);
    Compiled second = compiler.compile(DOCUMENTED);

    assertThat(second.generated()).hasSize(3).isEqualTo(first.generated());
    assertThat(second.classes()).containsAllEntriesOf(first.classes());
  }
}
