package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.processor.KindsmithProcessor;
import dev.kindsmith.processor.model.Message;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's code is compiled, its links lead somewhere, and its tables are complete. */
class DocsTest {
  private static final String SKIP = "// ...";
  private static final List<List<String>> SOURCES =
      Project.files(Project.ROOT, ".java").stream()
          .filter(DocsTest::isCompiled)
          .map(file -> lines(Project.read(file)))
          .toList();

  static List<Page> pages() {
    return Page.all();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachJavaBlockIsAnExcerptOfACompiledSource(Page page) {
    assertThat(page.javaBlocks())
        .filteredOn(block -> SOURCES.stream().noneMatch(source -> isExcerpt(lines(block), source)))
        .as("blocks of %s that are in no source", page)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachRelativeLinkResolves(Page page) {
    assertThat(page.brokenLinks()).as("broken links in %s", page).isEmpty();
  }

  @Test
  void everyDiagnosticTagHasOneRow() {
    Set<String> tags =
        Artifact.of(KindsmithProcessor.class)
            .classes(name -> !name.contains(".shaded."))
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .filter(
                field ->
                    field.getType() == Message.class && Modifier.isStatic(field.getModifiers()))
            .map(DocsTest::tagOf)
            .collect(Collectors.toSet());

    assertThat(doc("diagnostics.md").rowNames()).containsExactlyInAnyOrderElementsOf(tags);
  }

  private static String tagOf(Field constant) {
    constant.setAccessible(true);
    try {
      return "Kindsmith" + ((Message) constant.get(null)).tag();
    } catch (IllegalAccessException e) {
      throw new LinkageError(constant.toString(), e);
    }
  }

  @Test
  void everyAnnotationHasOneRow() {
    List<String> annotations =
        Artifact.of(K8sOutput.class)
            .api()
            .filter(type -> !type.isMemberClass())
            .map(type -> "@" + type.getSimpleName())
            .toList();

    assertThat(doc("annotations.md").rowNames()).containsExactlyInAnyOrderElementsOf(annotations);
  }

  @Test
  void anExcerptMayOnlySkipWhereItSaysSo() {
    List<String> source = lines("a();\n  b();\nc();");

    assertThat(isExcerpt(lines("  a();\nb();"), source)).isTrue();
    assertThat(isExcerpt(lines("a();\n// ...\nc();"), source)).isTrue();
    assertThat(isExcerpt(lines("a();\nc();"), source)).isFalse();
    assertThat(isExcerpt(lines("c();\n// ...\na();"), source)).isFalse();
  }

  @Test
  void aPageYieldsItsBlocksAndItsBrokenLinks(@TempDir Path folder) throws IOException {
    String text = "# A `b`?\n[x](#a-b) [x](#c) [x](p.md) [x](q.md)\n```java\nf[0](g);\n```\n";

    Page page = Page.at(Files.writeString(folder.resolve("p.md"), text));

    assertThat(page.javaBlocks()).containsExactly("f[0](g);\n");
    assertThat(page.brokenLinks()).containsExactly("#c", "q.md");
  }

  private static Page doc(String name) {
    return Page.at(Project.ROOT.resolve("docs").resolve(name));
  }

  private static boolean isCompiled(Path file) {
    String path = Project.ROOT.relativize(file).toString().replace(File.separatorChar, '/');
    return path.matches(".*/src/(main|test)/java/.*") && !path.matches(".*/(target|resources)/.*");
  }

  private static List<String> lines(String text) {
    return text.lines().map(String::strip).toList();
  }

  private static boolean isExcerpt(List<String> block, List<String> source) {
    int skip = block.indexOf(SKIP);
    List<String> run = skip < 0 ? block : block.subList(0, skip);
    int start = Collections.indexOfSubList(source, run);
    return start >= 0
        && (skip < 0
            || isExcerpt(
                block.subList(skip + 1, block.size()),
                source.subList(start + run.size(), source.size())));
  }
}
