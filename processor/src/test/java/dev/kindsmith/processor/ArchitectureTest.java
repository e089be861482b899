package dev.kindsmith.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.kindsmith.processor");

  @Test
  void onlyTheFrontEndSeesTheCompiler() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..processor.model..",
            "..processor.check..",
            "..processor.importer..",
            "..processor.crd..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "javax.lang.model..",
            "..processor.compiler..",
            "..processor.declare..",
            "..processor.emit..")
        .check(CLASSES);
  }

  @Test
  void emittersSeeOnlyTheModel() {
    noClasses()
        .that()
        .resideInAnyPackage("..processor.emit..", "..processor.pulumi..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..processor.compiler..",
            "..processor.declare..",
            "..processor.importer..",
            "..processor.check..")
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {

    slices().matching("dev.kindsmith.processor.(**)").should().beFreeOfCycles().check(CLASSES);
  }
}
