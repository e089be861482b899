package dev.kindsmith.processor.declare.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.schema.Facet;
import org.junit.jupiter.api.Test;

class MarkdownCommentTest {
  @Test
  void marksOfEmphasisHeadingsAndEscapesAreNotShown() {
    assertThat(
            description(
                "# Sizes\nIs **never\nnull**, _rarely_ `a_b_` or *\\*.com*; 2 * 3 * max_a_b <https://a.b/c_d_>."))
        .isEqualTo(
            "Sizes\n\nIs never null, rarely `a_b_` or *.com; 2 * 3 * max_a_b https://a.b/c_d_.");
  }

  @Test
  void codeAndTablesKeepTheirLines() {
    assertThat(description("As in:\n\n    a: {@x}\n      b: *c*\n\nOr:\n\n| k | v |\n|---|---|"))
        .isEqualTo(
            "As in:\n\n```\na: {@x}\n  b: *c*\n```\n\nOr:\n\n```\n| k | v |\n|---|---|\n```");
  }

  @Test
  void listsKeepTheirItems() {
    assertThat(description("Steps:\n1. one\n   more\n2. **two**\n\n* three"))
        .isEqualTo("Steps:\n1. one more\n2. two\n\n- three");
  }

  private static String description(String markdown) {
    return JavadocText.facets(MarkdownComment.toJavadoc(markdown), false).get(Facet.DESCRIPTION);
  }
}
