package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Manifests;
import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.tests.release.fixture.Gadget;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The jar of generated classes that each release made still runs, and serves later compilations.
 */
class FrozenCodeTest {
  private static final String FIXTURE = Gadget.class.getPackageName();
  static final String CONVERSION =
      "conversion = @ConversionWebhook(service = \"gadgets\", namespace = \"ops\")";
  private static final String JAR = "fixture.jar";

  @TempDir Path folder;

  static List<Path> releases() throws IOException {
    try (Stream<Path> folders = Files.list(Project.ROOT.resolve("tests/release/frozen"))) {
      return folders.filter(Files::isDirectory).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aReleasesOwnJarRunsOnTodaysRuntime(Path release) throws Exception {
    runProgram(new TestBuild(release.resolve(JAR)));
  }

  @ParameterizedTest
  @MethodSource("releases")
  void todaysProcessorWritesTheSameCrdFromFrozenModels(Path release) throws IOException {
    // Versions that differ must now have a conversion, which is no part of the stored models.
    Path source =
        Files.writeString(
            folder.resolve("LaterDef.java"),
            Project.read(release.resolve("LaterDef.java.txt"))
                .replace("OldGadget.class)", "OldGadget.class, " + CONVERSION + ")"));

    TestBuild.withProcessor(folder, List.of(source), List.of(release.resolve(JAR)));

    String crd = "gadgets.example.com.yaml";
    assertThat(Manifests.reader().read(folder.resolve("META-INF/kindsmith/crds").resolve(crd)))
        .singleElement()
        .extracting(now -> withoutTitles(Trees.at(now.asMap(), "spec", "versions")))
        .isEqualTo(
            tightened(
                withoutTitles(
                    Trees.at(
                        Manifests.reader().read(release.resolve(crd)).get(0).asMap(),
                        "spec",
                        "versions"))));
  }

  private static Object withoutTitles(Object schema) {
    Object copy = Trees.copy(schema);
    SchemaValue.of(SchemaCursor.UNKNOWN, copy)
        .walkServed(
            at -> {
              Trees.object(at.value()).keySet().remove("title");
              return true;
            });
    return copy;
  }

  /** A released CRD with the limits that keep out what its classes cannot read, and no others. */
  private static Object tightened(Object released) {
    if (released instanceof List<?> items) {
      return items.stream().map(FrozenCodeTest::tightened).toList();
    }
    if (!(released instanceof Map<?, ?> node)) {
      return released;
    }
    Map<Object, Object> schema = new HashMap<>();
    node.forEach((key, value) -> schema.put(key, tightened(value)));
    if ("int32".equals(node.get("format"))) {
      schema.putIfAbsent("minimum", Integer.MIN_VALUE);
      schema.putIfAbsent("maximum", Integer.MAX_VALUE);
    } else if (Formats.QUANTITY_PATTERN.equals(node.get("pattern"))) {
      schema.put("pattern", ReadableText.pattern(ValueKind.QUANTITY));
      schema.put("maxLength", ReadableText.QUANTITY_LENGTH);
    } else if (Formats.MICRO_TIME_PATTERN.equals(node.get("pattern"))) {
      schema.put("pattern", ReadableText.pattern(ValueKind.MICRO_TIME));
    } else if ("date-time".equals(node.get("format"))) {
      schema.putIfAbsent("pattern", ReadableText.pattern(ValueKind.TIME));
    }
    return schema;
  }

  private static void runProgram(TestBuild build) throws IOException, ClassNotFoundException {
    try (URLClassLoader loader = build.loader()) {
      assertThat(loader.loadClass(Gadget.class.getName())).isNotSameAs(Gadget.class);
      for (String name : List.of("ProgramTest", "MixedProgramTest")) {
        Class<?> program = loader.loadClass(FIXTURE + "." + name);
        List<Method> tests =
            AnnotationSupport.findAnnotatedMethods(
                program, Test.class, HierarchyTraversalMode.TOP_DOWN);
        assertThat(tests).isNotEmpty();
        tests.forEach(
            test -> ReflectionSupport.invokeMethod(test, ReflectionSupport.newInstance(program)));
      }
    }
  }
}
