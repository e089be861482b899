package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;

class SharedInterfacesTest {
  private static final String RESOURCE =
      "@K8sResource(group = \"a.b\", version = \"v1\") @K8sPatch ";

  @OnEachCompiler
  void eachClassImplementsWhatItsAccessorsSatisfy(TestCompiler compiler)
      throws ReflectiveOperationException {
    Compiled result =
        compiler.compile(
            Sources.of(
                    "p.Named",
                    "interface Named { String name(); int size(); default String label() { return name() + size(); } }")
                .and("p.HasConditions", "interface HasConditions { List<Condition> conditions(); }")
                .and("p.HasPart", "interface HasPart<T> { Optional<T> part(); }")
                .and("p.UsesDef", "interface UsesDef { List<PartDef> parts(); }")
                .and("p.Boxed", "interface Boxed { Integer count(); }")
                .and("p.Timed", "interface Timed { java.time.Instant at(); }")
                .and("p.Marker", "interface Marker extends Cloneable { enum Change { ANY } }")
                .and("p.Sealed", "sealed interface Sealed permits ThingDef {}")
                .and(
                    "p.Owned",
                    "interface Owned extends K8sObject { default int owners() { return metadata().ownerReferences().size(); } }")
                .and("p.HasMeta", "interface HasMeta { ObjectMeta metadata(); }")
                .and("p.PartDef", "@K8sPatch interface PartDef {}")
                .and(
                    "p.ThingDef",
                    RESOURCE
                        + "non-sealed interface ThingDef extends Named, HasConditions, HasPart<PartDef>,"
                        + " UsesDef, Boxed, Timed, Marker, Sealed, Owned, HasMeta {}")
                .and(
                    "p.Run",
                    """
                    public class Run {
                      private Run() {}
                      public static Object run() {
                        Thing thing = Thing.builder().name("a").size(1).editPart(p -> {}).build();
                        HasPart<Part> holder = thing;
                        return thing.label() + thing.owners() + holder.part().isPresent() + thing.asMap().size();
                      }
                    }"""));

    assertThat(result.assertClean().run("p.Run")).isEqualTo("a10true5");
    assertThat(interfaces(result, "p.Thing"))
        .containsExactly(
            "p.Named", "p.HasConditions", "p.HasPart<p.Part>", "p.Marker", "p.Owned", "p.HasMeta");
    assertThat(interfaces(result, "p.ThingArgs"))
        .containsExactly("p.Named", "p.HasPart<p.PartArgs>", "p.Marker");
    assertThat(interfaces(result, "p.ThingPatch")).containsExactly("p.Marker");
  }

  @OnEachCompiler
  void anInterfaceInAnothersFileIsLeftOutUnlessItHasDefaultMethods(TestCompiler compiler)
      throws ReflectiveOperationException {
    String declaration =
        "@K8sOutput interface BoxDef extends Base {} interface Base { int a(); %s }";

    Compiled plain = compiler.compile(Sources.of("p.BoxDef", declaration.formatted("")));
    Compiled deriving =
        compiler.compile(
            Sources.of("p.BoxDef", declaration.formatted("default int b() { return 1; }")));

    assertThat(interfaces(plain.assertClean(), "p.Box")).isEmpty();
    assertThat(interfaces(deriving, "p.Box")).containsExactly("p.Base");
  }

  @OnEachCompiler
  void aDefaultMethodThatCannotBeInheritedIsAnError(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            Sources.of(
                    "p.Timed",
                    "interface Timed { java.time.Instant at(); default int year() { return 1; } }")
                .and("p.Taken", "interface Taken { default int toArgs() { return 1; } }")
                .and("p.OneDef", "@K8sOutput interface OneDef extends Timed {}")
                .and("p.TwoDef", "@K8sOutput interface TwoDef extends Taken {}"));

    assertThat(result.errors())
        .map(Compiled.Message::text)
        .satisfiesExactly(
            text ->
                assertThat(text)
                    .startsWith("[KindsmithDefaultMethod]")
                    .contains("at() does not return Instant"),
            text -> assertThat(text).startsWith("[KindsmithReservedName] toArgs()"));
  }

  private static List<String> interfaces(Compiled result, String className)
      throws ClassNotFoundException {
    return Stream.of(result.loader().loadClass(className).getGenericInterfaces())
        .map(Type::getTypeName)
        .filter(name -> name.startsWith("p."))
        .toList();
  }
}
