package dev.kindsmith.tests.release;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.json.write.JsonWriting;
import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The packages of every published module: their order, their cycles and their sizes. */
class LayersTest {
  private static final String ROOT = "dev.kindsmith.";
  private static final List<String> LAYERS =
      List.of(
          "common.classfile",
          "common.text",
          "common.value",
          "common.diff",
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
          "internal.server.builtin",
          "internal.server",
          "internal.readiness",
          "internal.splice",
          "internal.manifest",
          "internal.conversion",
          "internal.webhook",
          "internal.settings");

  /**
   * The only references that close a cycle across packages. A mapper finds its codec by
   * annotations, an interface can make its values only through their classes, and a field of any
   * kind needs one class.
   */
  private static final Set<String> BACK_REFERENCES =
      Set.of(
          "Packed Jackson2Deserializer",
          "Packed Jackson3Codec",
          "Packed GenericResource",
          "JsonValue Jackson2Serializer",
          "JsonValue Jackson2Deserializer",
          "JsonValue Jackson3Codec",
          "JsonValue JsonReading",
          "JsonValue JsonTree",
          "JsonTree JsonWriting",
          "OpenEnum Jackson2EnumDeserializer",
          "OpenEnum Jackson3Enum",
          "OpenEnum EnumValue");

  /**
   * The packages that users import. Their size follows the API, and any layer may use their
   * classes.
   */
  private static final Set<String> PUBLIC =
      Set.of(
          "dev.kindsmith",
          "dev.kindsmith.annotation",
          "dev.kindsmith.operator",
          "dev.kindsmith.spi",
          "dev.kindsmith.fabric8",
          "dev.kindsmith.josdk",
          "dev.kindsmith.pulumi",
          "dev.kindsmith.pulumi.spi",
          "dev.kindsmith.testing");

  private static final int MOST_FILES = 25;

  /** The class of each main source file of each published module, by its full name. */
  private static final List<String> SOURCES =
      Project.files(Project.ROOT, ".java").stream()
          .map(file -> Project.ROOT.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(
              path ->
                  path.matches(
                      "(?!example|benchmarks|tests|kubernetes)(?!.*\\.target\\.).*\\.src\\.main\\.java\\.dev\\..*"))
          .map(path -> path.replaceAll(".*\\.src\\.main\\.java\\.|\\.java$", ""))
          .toList();

  private static final Map<String, List<String>> SOURCES_BY_PACKAGE =
      SOURCES.stream().collect(Collectors.groupingBy(LayersTest::packageOf));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  SOURCES_BY_PACKAGE.containsKey(
                      location
                          .asURI()
                          .toString()
                          .replaceAll(".*/(?=dev/kindsmith/)|/[^/]*$", "")
                          .replace('/', '.')))
          .importPackages("dev.kindsmith");

  /** For each top-level class, the others of ours that it or its nested classes use. */
  private static final Map<String, Set<String>> USES =
      dependencies()
          .filter(use -> SOURCES_BY_PACKAGE.containsKey(packageOf(topLevel(use.getTargetClass()))))
          .collect(
              Collectors.groupingBy(
                  use -> topLevel(use.getOriginClass()),
                  Collectors.mapping(use -> topLevel(use.getTargetClass()), Collectors.toSet())));

  @Test
  void everyPublishedClassIsChecked() {
    assertThat(CLASSES.stream().map(JavaClass::getName))
        .containsAll(SOURCES.stream().filter(name -> !name.endsWith("-info")).toList());
  }

  @Test
  void onlyTheNamedReferencesCloseACycleAcrossPackages() {
    assertThat(
            references(
                (from, to) ->
                    !packageOf(from).equals(packageOf(to))
                        && !isNamed(from, to)
                        && reaches(to, from)))
        .isEmpty();
    assertThat(references((from, to) -> isNamed(from, to)))
        .containsExactlyInAnyOrderElementsOf(BACK_REFERENCES);
  }

  @Test
  void thePrivatePackagesOfEveryModuleFormNoCycle() {
    slices()
        .matching("dev.kindsmith.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(JsonTree.class, JsonWriting.class)
        .check(
            CLASSES.that(
                DescribedPredicate.describe(
                    "are private",
                    type ->
                        !PUBLIC.contains(type.getPackageName())
                            && !type.getPackageName().endsWith(".meta.v1"))));
  }

  @Test
  void noLayerUsesALaterOne() {
    assertThat(
            references(
                (from, to) -> layer(from) >= 0 && layer(from) < layer(to) && !isNamed(from, to)))
        .isEmpty();
  }

  @Test
  void everyPrivatePackageOfTheRuntimeIsALayer() {
    assertThat(
            SOURCES.stream()
                .filter(
                    name ->
                        name.matches("dev\\.kindsmith\\.(common|internal)\\..*(?<!-info)")
                            && layer(name) < 0))
        .containsExactly("dev.kindsmith.internal.Packed");
  }

  @Test
  void everyPackageSaysWhatItHoldsAndNoPrivateOneIsLarge() {
    assertThat(
            SOURCES_BY_PACKAGE.keySet().stream()
                .filter(name -> !SOURCES.contains(name + ".package-info")))
        .isEmpty();
    // The package-info.java is not counted.
    assertThat(
            SOURCES_BY_PACKAGE.keySet().stream()
                .filter(
                    name ->
                        !PUBLIC.contains(name)
                            && SOURCES_BY_PACKAGE.get(name).size() - 1 > MOST_FILES))
        .isEmpty();
  }

  @Test
  void theRuntimesPublicPackagesHoldPublicTypesOnly() {
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.getName().matches("dev\\.kindsmith\\.(operator\\.)?\\w+")
                            && SOURCES.contains(type.getName()))
                .filter(type -> !type.getModifiers().contains(JavaModifier.PUBLIC)))
        .isEmpty();
  }

  @Test
  void onlyOneLayerAndThreeAnnotatedTypesNeedDatabind() {
    assertThat(
            dependencies()
                .filter(use -> use.getTargetClass().getPackageName().contains("jackson.databind"))
                .map(use -> topLevel(use.getOriginClass()))
                .filter(
                    name ->
                        SOURCES.contains(name)
                            && name.matches(
                                "dev\\.kindsmith\\.((common|internal|operator|spi)\\.(?!databind).*|\\w+)"))
                .map(LayersTest::simpleName)
                .distinct())
        .containsExactlyInAnyOrder("Packed", "JsonValue", "OpenEnum");
  }

  @Test
  void noTwoPublishedClassesShareAName() {
    assertThat(SOURCES.stream().map(LayersTest::simpleName).filter(name -> !name.endsWith("-info")))
        .contains("SchemaCursor")
        .doesNotHaveDuplicates();
  }

  private static Stream<Dependency> dependencies() {
    return CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream());
  }

  private static List<String> references(BiPredicate<String, String> test) {
    return USES.keySet().stream()
        .flatMap(
            from ->
                USES.get(from).stream()
                    .filter(to -> test.test(from, to))
                    .map(to -> simpleName(from) + " " + simpleName(to)))
        .toList();
  }

  private static boolean isNamed(String from, String to) {
    return BACK_REFERENCES.contains(simpleName(from) + " " + simpleName(to));
  }

  /** Whether one class leads to the other without any of the named references. */
  private static boolean reaches(String start, String goal) {
    Set<String> seen = new HashSet<>(Set.of(start));
    for (Deque<String> queue = new ArrayDeque<>(seen); !queue.isEmpty(); ) {
      String from = queue.remove();
      USES.getOrDefault(from, Set.of()).stream()
          .filter(to -> !isNamed(from, to) && seen.add(to))
          .forEach(queue::add);
    }
    return seen.contains(goal);
  }

  private static int layer(String className) {
    return LAYERS.indexOf(packageOf(className).replace(ROOT, ""));
  }

  private static String topLevel(JavaClass type) {
    String name = type.getBaseComponentType().getName();
    return name.contains("$") ? name.substring(0, name.indexOf('$')) : name;
  }

  private static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  private static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}
