package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrdChangesTest {
  private static final String OVENS =
      """
      ---
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec:
        group: example.com
        names: {kind: Oven, plural: ovens}
        scope: Namespaced
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                metadata: {type: object}
                size: {type: integer}
      """;
  private static final String HOBS = OVENS.replace("Oven", "Hob").replace("ovens", "hobs");

  @TempDir Path folder;

  private CrdChanges changes(String earlier, String later) throws IOException {
    Path before = Folders.write(folder.resolve("old.yaml"), earlier);
    Path after = Folders.write(folder.resolve("new/sub/all.yml"), later).getParent().getParent();
    return CrdChanges.between(before, after);
  }

  @Test
  void theSameCrdsInAnotherOrderAndANewOneBreakNothing() throws IOException {
    assertThat(changes(OVENS + HOBS, "kind: Namespace\n" + HOBS + OVENS).breaking()).isEmpty();
    assertThat(changes(OVENS, HOBS + OVENS)).hasToString("No breaking changes.");
  }

  @Test
  void aChangeNamesItsCrdItsVersionAndItsPath() throws IOException {
    String later =
        OVENS
            .replace("integer}", "integer, format: int32}")
            .replace(
                "metadata: {type: object}",
                "metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}");
    CrdChanges changes = changes(OVENS + HOBS, later);

    assertThat(changes.breaking())
        .map(change -> String.join(" ", change.crd(), change.version(), change.path()))
        .containsExactly(
            "ovens.example.com v1 metadata.name",
            "ovens.example.com v1 size",
            "hobs.example.com  name");
    assertThat(changes.accepting("name", "metadata.**").toString())
        .startsWith("ovens.example.com: size in v1 has the new maximum 2147483647. Clients");
    assertThatThrownBy(() -> changes.accepting("colour")).hasMessageContaining("matches no");
  }

  @Test
  void whatHoldsNoUsableCrdIsRefused() {
    assertThatThrownBy(() -> changes("kind: Namespace", OVENS))
        .hasMessageContainingAll("old.yaml", "no CustomResourceDefinition");
    assertThatThrownBy(() -> changes(OVENS, OVENS.replace("storage: true", "storage: false")))
        .hasMessageContaining("exactly one version");
    assertThatThrownBy(() -> changes(OVENS, "a: [")).hasMessageContaining("all.yml:");
    assertThatThrownBy(() -> CrdChanges.between(folder.resolve("lost"), folder))
        .isInstanceOf(NoSuchFileException.class);
  }
}
