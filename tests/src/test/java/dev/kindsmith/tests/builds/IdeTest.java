package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Sources;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Eclipse's incremental builder, which VS Code also uses. One start serves all steps. */
class IdeTest {
  private static final String GENERATED = "target/generated-sources/annotations/";
  private static final String NONE = "";

  @TempDir Path folder;
  private UserProject project;
  private LanguageServer ide;

  @Test
  void generatedClassesFollowEachSave(@TempDir Path home) throws Exception {
    LocalRepository repository = LocalRepository.withThisBuild();
    project =
        Gadgets.addTo(new UserProject(folder))
            .pom("app", Snippets.maven())
            .add(
                Sources.of(
                        "app.HenDef",
                        "@K8sOutput interface HenDef extends Owned { Optional<EggDef> egg(); }")
                    .and("app.EggDef", "@K8sOutput interface EggDef { Optional<HenDef> hen(); }")
                    .and(
                        "app.Caller",
                        "class Caller { Object call(HenArgs hen) { return hen.colour(); } }"));
    ide = new LanguageServer(home);
    try {
      ide.open(folder, repository.settings());
      aNewMethodClearsTheErrorInItsCaller();
      assertThat(ide.definition(source("Caller"), "HenArgs"))
          .endsWith(GENERATED + "app/HenArgs.java");
      declarationsThatUseEachOtherRecoverFromErrors();
    } finally {
      ide.stop();
    }
  }

  private void aNewMethodClearsTheErrorInItsCaller() throws Exception {
    ide.awaitErrors("Caller.java: .*colour.*");
    assertThat(folder.resolve("target/classes/" + Gadgets.CRD)).content().contains("In grams.");

    save("HenDef", "egg();", "egg(); String colour();");

    ide.awaitErrors(NONE);
    // This time the compiler saw Owned as a class file.
    assertThat(folder.resolve(GENERATED + "app/HenArgs.java"))
        .content()
        .containsSubsequence("@param owner Who answers for it.", "@param age", "@param colour");
  }

  /** Each is mended alone, at a time when neither has its generated classes. */
  private void declarationsThatUseEachOtherRecoverFromErrors() throws Exception {
    save("HenDef", "String colour();", "void colour();");
    ide.awaitErrors("(?s).*HenDef.java: .KindsmithVoid.*");
    save("EggDef", "hen();", "hen(); void size();");
    ide.awaitErrors("(?s).*EggDef.java: .KindsmithVoid.*");

    save("HenDef", "void colour();", "String colour();");
    ide.awaitErrors("(?s)(?!.*HenDef.java).*");
    save("EggDef", "void size();", "int size();");

    ide.awaitErrors(NONE);
    assertThat(folder.resolve(GENERATED + "app/Egg.java")).content().contains("int size()");
  }

  private void save(String type, String from, String to) throws Exception {
    project.edit(Gadgets.source(type), from, to);
    ide.saved(source(type));
  }

  private Path source(String type) {
    return folder.resolve(Gadgets.source(type));
  }
}
