package dev.kindsmith.tests.manifests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.ManifestEdit;
import dev.kindsmith.ManifestProblem;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.Container;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestEditTest {
  private static final Manifests.Reader READER = Manifests.reader(Kinds.ALL);
  private static final String BOX = "apiVersion: a.example/v1\nkind: Box\n";
  private static final String POD =
      """
      # Ask before raising limits.
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: shop}
      spec:
        containers:
          - name: app
            image: shop:1 # {"$imagepolicy": "flux-system:shop"}
            resources:
              limits: {cpu: 0.5, memory: 512Mi}
      """;

  @TempDir Path folder;

  /**
   * Each case is a title, a text, its new value after an arrow, and its new text. A tilde is a
   * blank line.
   */
  static Stream<Arguments> splices() throws IOException {
    try (InputStream in = ManifestEditTest.class.getResourceAsStream("splices.txt")) {
      return Stream.of(new String(in.readAllBytes(), UTF_8).replace("\r", "").split("(?<=\n)\n"))
          .map(each -> each.replaceAll("(?m)^~$", "").split("\n", 2))
          .map(
              each ->
                  Arguments.of(
                      each[0], each[1].split("(?m)^-> ", -1)[0], each[1].split("(?m)^-> ", -1)[1]));
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("splices")
  void onlyWhatChangesIsWritten(String title, String before, String rest) throws IOException {
    String[] valueAndText = rest.split("\n", 2);
    K8sObject wanted = READER.parse(BOX + "<<: " + valueAndText[0]).get(0);
    for (String lineEnd : List.of("\n", "\r\n")) {
      Path file = write("box.yaml", (BOX + before).replace("\n", lineEnd));

      READER.edit(file, object -> wanted).save();

      assertThat(Files.readString(file))
          .as(title)
          .isEqualTo((BOX + valueAndText[1]).replace("\n", lineEnd));
    }
  }

  private Container bump(Container container) {
    return container.toBuilder()
        .image("shop:2")
        .editResources(r -> r.putLimits("cpu", "1.5"))
        .build();
  }

  private static String bumped(String text) {
    return text.replace("shop:1", "shop:2").replace("0.5", "1.5");
  }

  private ManifestEdit bumpAll() throws IOException {
    return READER.edit(
        folder, object -> K8sObjects.replaceAll(object, Container.class, this::bump));
  }

  @Test
  void templatesAndDocumentsWithProblemsStayAndAreListed() throws IOException {
    String others =
        "---\n"
            + POD.replace("{name: shop}", "{{ NAME }}")
            + POD.replace("image:", "imag:")
            + POD
            + "kind: Pod\n";
    Path file = write("deep/app.yaml", POD + others);

    ManifestEdit edit = bumpAll();
    assertThat(Files.readString(file)).isEqualTo(POD + others);
    edit.save();

    assertThat(Files.readString(file)).isEqualTo(bumped(POD) + others);
    assertThat(edit.problems()).map(ManifestProblem::line).containsExactly(17, 32, 46);
    assertThat(edit.changedFiles()).containsExactly(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
  void theEncodingTheMarkAndEachLineEndStay(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String text =
        (charset.equals(ISO_8859_1) ? "" : "\uFEFF# \uD83D\uDE00\r")
            + "# caf\u00e9\r\n"
            + POD.replace("Pod\n", "Pod\r\r\n").strip();
    Path file = Files.write(folder.resolve("app.yaml"), text.getBytes(charset));

    bumpAll().save();

    assertThat(Files.readAllBytes(file)).isEqualTo(bumped(text).getBytes(charset));
  }

  @Test
  void jsonStaysJsonInItsOwnLayout() throws IOException {
    String tall =
        "{\n\t'apiVersion': 'v1',\n\t'kind': 'ConfigMap',\n\t'metadata': {\n\t\t'name': 'a'%s\n\t}\n}";
    String compact =
        "{'apiVersion':'v1','kind':'ConfigMapList','items':[{'metadata':{'name':'b'%s}},{'metadata':{%s}}]}";
    Path file = write("all.json", (tall + compact).formatted("", "", "").replace('\'', '"'));

    READER
        .edit(folder, object -> K8sObjects.editMetadata(object, m -> m.putLabels("k", "v")))
        .save();

    assertThat(Files.readString(file).replace('"', '\''))
        .isEqualTo(
            (tall + compact)
                .formatted(
                    ",\n\t\t'labels': {\n\t\t\t'k': 'v'\n\t\t}",
                    ",'labels':{'k':'v'}",
                    "'labels':{'k':'v'}"));
  }

  @Test
  void aKustomizePatchIsEditedAsThePartThatItIs() throws IOException {
    String patch =
        POD.replace(
            "  containers:\n",
            "  volumes: [{name: v, $patch: delete}]\n  hostname: null\n  containers:\n");
    Path file = write("patch.yaml", patch);
    write("kustomization.yaml", "patches: [{path: patch.yaml}]");

    bumpAll().save();

    assertThat(Files.readString(file)).isEqualTo(bumped(patch));
  }

  @Test
  void aFileWithNoChangeIsNotWritten() throws IOException {
    Path file = write("app.yaml", POD.replace("shop:1", "shop:2").replace("0.5", "1500m"));
    Files.setLastModifiedTime(file, java.nio.file.attribute.FileTime.fromMillis(0));

    ManifestEdit edit = bumpAll();
    edit.save();

    assertThat(edit.diff()).isEmpty();
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
  }

  @Test
  void gitTakesTheDiff() throws Exception {
    List<String> names = List.of("a.yaml", "deep/with space.yaml", "odd\"name.yaml");
    List<String> texts =
        List.of(
            POD + "---\n" + BOX + "a: 1\n" + POD,
            "\uFEFF" + POD.replace("\n", "\r\n"),
            POD.strip());
    for (int i = 0; i < names.size(); i++) {
      write(names.get(i), texts.get(i));
    }
    write("changes.diff", bumpAll().diff());
    Process git;
    try {
      git =
          new ProcessBuilder("git", "apply", "changes.diff")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
    } catch (IOException absent) {
      throw new org.opentest4j.TestAbortedException("This needs git.", absent);
    }

    assertThat(git.waitFor()).as(new String(git.getInputStream().readAllBytes(), UTF_8)).isZero();
    for (int i = 0; i < names.size(); i++) {
      assertThat(Files.readString(folder.resolve(names.get(i)))).isEqualTo(bumped(texts.get(i)));
    }
  }

  @Test
  void permissionsAndLinksStay() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path hidden = write(".store/app.txt", POD);
    Files.setPosixFilePermissions(hidden, PosixFilePermissions.fromString("r--r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), hidden);
    Path secondName = Files.createLink(folder.resolve("second.txt"), write("first.yaml", POD));

    ManifestEdit edit = bumpAll();
    edit.save();
    edit.save();

    assertThat(link).isSymbolicLink().hasContent(bumped(POD));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(hidden)))
        .isEqualTo("r--r-----");
    assertThat(secondName).hasContent(bumped(POD));
    assertThat(edit.diff()).contains("+++ b/.store/app.txt");
  }

  @Test
  void anotherWritersChangeOrAFunctionThatThrowsLeavesEveryFile() throws IOException {
    Path first = write("a.yaml", POD);
    Path second = write("b.yaml", POD + "---\n" + BOX);
    assertThatThrownBy(
            () ->
                READER.edit(
                    folder,
                    object ->
                        object.kind().equals("Box")
                            ? null
                            : K8sObjects.replaceAll(object, Container.class, this::bump)))
        .isInstanceOf(NullPointerException.class);
    ManifestEdit edit = bumpAll();
    write("b.yaml", POD + "# theirs\n");

    assertThatThrownBy(edit::save)
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("b.yaml", "changed");

    assertThat(first).hasContent(POD);
    assertThat(second).hasContent(POD + "# theirs\n");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aResultThatWouldNotReadBackIsRefused() throws IOException {
    Path file = write("a.yaml", BOX);
    ManifestEdit edit =
        READER.edit(
            folder, object -> K8sObjects.with(object, FieldPath.parse("a"), "half a pair \uD83D"));

    assertThatThrownBy(edit::save)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("a.yaml:1");
    assertThat(file).hasContent(BOX);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
