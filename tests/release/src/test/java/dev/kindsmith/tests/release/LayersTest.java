package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kindsmith.K8sJson;
import dev.kindsmith.common.schema.SchemaCursor;
import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each package uses only those that come before it. */
class LayersTest {
  private static final String ROOT = "dev.kindsmith.";
  private static final List<String> LAYERS =
      List.of(
          "common.classfile",
          "common.text",
          "common.value",
          "common.yaml",
          "common.schema",
          "common.builtin",
          "common.admit",
          "common.apply",
          "common.compat",
          "internal.value",
          "internal.store",
          "internal.bind",
          "internal.json",
          "internal.json.share",
          "internal.json.write",
          "internal.json.read",
          "internal.databind",
          "internal.patch",
          "internal.ownership");

  /** The root package holds both the lowest classes and the highest. Any layer may use these. */
  private static final Set<String> LOWEST =
      Set.of(
          "Bytes",
          "Change",
          "FieldPath",
          "IntOrString",
          "JsonValue",
          "K8sDuration",
          "K8sJsonException",
          "K8sObject",
          "MicroTime",
          "MissingFieldException",
          "OpenEnum",
          "Quantity",
          "Time",
          "spi.Contents");

  /** Each class that may use one from a later layer, and that class. */
  private static final Set<String> EXCEPTIONS =
      Set.of(
          // A field of any kind links to the one class for that, and a list's class has no table of
          // its own.
          "Type GenericResource",
          "Shape K8sList",
          // A JsonValue's text is JSON.
          "JsonTree K8sJson",
          // A mapper asks for a list by its item class.
          "ListFields K8sList",
          "ListFields GenericResource",
          "PackedDeserializer K8sList");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrls(
              Stream.of(K8sJson.class, SchemaCursor.class)
                  .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                  .toList());

  @Test
  void noLayerUsesALaterOneButForTheNamedExceptions() {
    Set<String> upwards =
        dependencies()
            .filter(
                use ->
                    layer(use.getOriginClass()) >= 0
                        && layer(use.getOriginClass()) < rank(use.getTargetClass()))
            .map(use -> outermost(use.getOriginClass()) + " " + outermost(use.getTargetClass()))
            .collect(Collectors.toSet());

    assertThat(upwards).containsExactlyInAnyOrderElementsOf(EXCEPTIONS);
  }

  @Test
  void everyInternalPackageIsALayer() {
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.getName().matches("dev\\.kindsmith\\.(common|internal)\\.(?!shaded).*")
                            && layer(type) < 0)
                .map(LayersTest::outermost)
                .distinct())
        .containsExactlyInAnyOrder("Packed", "package-info");
  }

  @Test
  void onlyOneLayerAndTwoAnnotationsNeedDatabind() {
    assertThat(
            dependencies()
                .filter(use -> use.getTargetClass().getPackageName().contains("jackson.databind"))
                .map(Dependency::getOriginClass)
                .filter(type -> !type.getPackageName().endsWith(".databind"))
                .map(LayersTest::outermost)
                .distinct())
        .containsExactlyInAnyOrder("Packed", "OpenEnum");
  }

  @Test
  void noTwoPublishedClassesShareAName() {
    List<String> names =
        Project.files(Project.ROOT, ".java").stream()
            .map(Project.ROOT::relativize)
            .filter(
                file ->
                    file.toString()
                        .replace(File.separatorChar, '/')
                        .matches(
                            "(?!example|benchmarks|tests).*/src/main/java/.*(?<!-info)\\.java"))
            .map(file -> file.getFileName().toString())
            .toList();

    assertThat(names).contains("SchemaCursor.java").doesNotHaveDuplicates();
  }

  private static Stream<Dependency> dependencies() {
    return CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream());
  }

  private static int layer(JavaClass type) {
    return LAYERS.indexOf(type.getPackageName().replace(ROOT, ""));
  }

  /** The generated classes of meta.v1 count as values, and the other public ones as the top. */
  private static int rank(JavaClass used) {
    JavaClass type = used.getBaseComponentType();
    String name = type.getName().replace(ROOT, "").replaceAll("\\$.*", "");
    if (!type.getName().startsWith(ROOT)
        || LOWEST.contains(name)
        || name.matches("(meta|annotation|common\\.shaded)\\..*")) {
      return -1;
    }
    return layer(type) >= 0 ? layer(type) : LAYERS.size();
  }

  private static String outermost(JavaClass type) {
    return type.getBaseComponentType().getName().replaceAll(".*\\.|\\$.*", "");
  }
}
