package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedJarsTest {
  @ParameterizedTest
  @CsvSource({
    "annotations, dev.kindsmith.annotation, dev.kindsmith.annotation",
    "common, dev.kindsmith.common, ''",
    "runtime, dev.kindsmith, dev.kindsmith dev.kindsmith.meta.v1 dev.kindsmith.operator dev.kindsmith.spi"
  })
  void aLibraryIsAModuleThatExportsOnlyItsApi(String module, String name, String packages) {
    ModuleDescriptor descriptor = descriptor(module);

    assertThat(descriptor.name()).isEqualTo(name);
    assertThat(descriptor.isAutomatic()).isFalse();
    assertThat(descriptor.opens()).allMatch(ModuleDescriptor.Opens::isQualified);
    assertThat(
            descriptor.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .sorted()
                .collect(Collectors.joining(" ")))
        .isEqualTo(packages);
  }

  @Test
  void theProcessorRegistersItselfWithCompilersAndGradle() throws IOException {
    String processor = "dev.kindsmith.processor.KindsmithProcessor";

    assertThat(descriptor("processor").name()).isEqualTo("dev.kindsmith.processor");
    try (JarFile jar = new JarFile(Jars.of("processor").toFile())) {
      assertThat(
              jar.getInputStream(
                  jar.getEntry("META-INF/services/javax.annotation.processing.Processor")))
          .hasContent(processor);
      assertThat(
              jar.getInputStream(jar.getEntry("META-INF/gradle/incremental.annotation.processors")))
          .hasContent(processor + ",isolating");
    }
  }

  @Test
  void theProcessorHoldsItsLibrariesUnderItsOwnNameAndNeedsOnlyTheJdk(@TempDir Path folder)
      throws Exception {
    try (JarFile jar = new JarFile(Jars.of("processor").toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("dev/kindsmith/processor/"));
    }

    String missing =
        Command.ofJdk(Tools.jdk(), "jdeps", folder, "--missing-deps", Jars.of("processor"))
            .succeed();

    // A JVM ignores an annotation whose class is absent. The rest are left out of dev.cel: its
    // older parser and its reading of durations are never called.
    assertThat(missing.lines().filter(line -> line.startsWith(" ")))
        .allMatch(
            line ->
                line.matches(
                    ".*-> \\S*(\\.annotations\\.|auto\\.value\\.|org\\.antlr\\.|cel\\.parser\\.internal\\.|org\\.threeten\\.).*"));
    assertThat(LocalRepository.withThisBuild().file("processor", "pom"))
        .content()
        .doesNotContain("<dependency>", "<parent>");
  }

  private static ModuleDescriptor descriptor(String module) {
    return ModuleFinder.of(Jars.of(module)).findAll().iterator().next().descriptor();
  }
}
