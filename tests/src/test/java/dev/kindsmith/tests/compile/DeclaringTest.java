package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

class DeclaringTest {
  @OnEachCompiler
  void namesFollowTheInterfaceOrTheGivenStem(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            Sources.of("p.FooDef", "@K8sPatch interface FooDef {}")
                .and("p.Bar", "@K8sOutput interface Bar {}")
                .and("p.Outer", "class Outer { @K8sOutput(name = \"Qux\") interface Baz {} }"));

    assertThat(result.assertClean().generated().keySet())
        .containsExactlyInAnyOrder(
            "p/Foo.java",
            "p/FooArgs.java",
            "p/FooPatch.java",
            "p/BarOutput.java",
            "p/BarArgs.java",
            "p/Qux.java",
            "p/QuxArgs.java");
  }

  @OnEachCompiler
  void theConstructorTakesInheritedFieldsFirst(TestCompiler compiler)
      throws ReflectiveOperationException {
    Sources sources =
        Sources.of("p.Base", "interface Base<T, U> { Optional<T> base(); List<U> more(); }")
            .and("p.Middle", "interface Middle<U> extends Base<U, Long> {}")
            .and(
                "p.FooDef",
                """
                @K8sResource(group = "", version = "v1") interface FooDef extends Middle<String> {
                  int zebra(); @ReadOnly double apple(); Optional<Integer> mango();
                  static void helper() {}
                }""")
            .and("p.Probe", probe("new FooArgs(null, \"b\", List.of(1L), 2, 3)"));

    Compiled result = compiler.compile(sources).assertClean();

    assertThat(K8sJson.writeString(result.run("p.Probe")))
        .isEqualTo(
            "{\"apiVersion\":\"v1\",\"kind\":\"Foo\",\"base\":\"b\",\"more\":[1],\"zebra\":2,\"mango\":3}");
    assertThat(result.loader().loadClass("p.Foo").getConstructors())
        .extracting(Constructor::getParameterTypes)
        .containsExactly(
            new Class<?>[] {
              ObjectMeta.class, String.class, List.class, int.class, double.class, Integer.class
            });
  }

  @OnEachCompiler
  void typesAreUsedAcrossPackagesAndJars(TestCompiler compiler, @TempDir Path jar)
      throws Exception {
    Compiled library =
        compiler.compile(
            Sources.of("lib.OneDef", "@K8sPatch public interface OneDef { int a(); }")
                .and("lib.Two", "@K8sPatch interface Two { String b(); }"));
    Sources sources =
        Sources.of(
                "app.AppDef",
                """
                @K8sPatch interface AppDef {
                  lib.OneDef one(); @ListKeys("b") List<lib.TwoOutput> two(); other.Near near();
                }""")
            .and("other.NearDef", "@K8sPatch interface NearDef {}")
            .and(
                "app.Probe",
                probe(
                    "new AppArgs(new lib.OneArgs(1), List.of(new lib.TwoArgs(\"x\")), new other.NearArgs())"
                        + ".toPatch()"));

    Compiled app =
        compiler.compile(
            sources, List.of(), List.of(library.assertClean().writeClasses(jar)), List.of());

    Object patch =
        app.assertClean()
            .loader(library.loader())
            .loadClass("app.Probe")
            .getMethod("run")
            .invoke(null);
    assertThat(patch)
        .hasToString("AppPatch{one=OnePatch{a=1}, two=[TwoPatch{b=x}], near=NearPatch{}}");
  }

  @OnEachCompiler
  void declarationsMayNameEachOthersGeneratedClasses(TestCompiler compiler)
      throws ReflectiveOperationException {
    Sources sources =
        Sources.of(
                "p.HenDef",
                "@K8sPatch interface HenDef { Optional<Egg> egg(); List<Hen> sisters(); }")
            .and("p.EggDef", "@K8sPatch interface EggDef { Optional<Hen> hen(); }")
            .and("p.Probe", probe("HenArgs.builder().editEgg(e -> e.editHen(h -> {})).build()"));

    assertThat(K8sJson.writeString(compiler.compile(sources).assertClean().run("p.Probe")))
        .isEqualTo("{\"egg\":{\"hen\":{}}}");
  }

  @OnEachCompiler
  void shadowedNamesBreakNothing(TestCompiler compiler) throws ReflectiveOperationException {
    Sources sources =
        Sources.none()
            .andFile("p/Object.java", "package p; class Object {}")
            .andFile("p/String.java", "package p; class String {}")
            .andFile("p/Override.java", "package p; class Override {}")
            .and("p.ListDef", "@K8sPatch interface ListDef { int size(); }")
            .and("p.BuilderDef", "@K8sPatch interface BuilderDef { int build(); }")
            .and(
                "p.FooDef",
                """
                @K8sPatch interface FooDef {
                  int o(); int h(); int that(); ListDef java(); java.util.List<java.lang.String> com();
                  Optional<BuilderDef> get(); int TABLE(); int addDev();
                }""");
    Class<?> foo = compiler.compile(sources).assertClean().loader().loadClass("p.Foo");
    String json =
        "{\"o\":1,\"h\":2,\"that\":3,\"java\":{\"size\":4},\"com\":[\"5\"],\"get\":{\"build\":6},"
            + "\"TABLE\":7,\"addDev\":8}";

    Object read = K8sJson.read(json, foo);

    assertThat(K8sJson.writeString(read)).isEqualTo(json);
    for (char digit = '1'; digit <= '8'; digit++) {
      assertThat(K8sJson.read(json.replace(digit, '9'), foo))
          .isNotEqualTo(read)
          .doesNotHaveSameHashCodeAs(read);
    }
    assertThat(foo.getDeclaredClasses()[0].getMethods())
        .extracting("name")
        .contains("addDev", "addCom");
  }

  @OnEachCompiler
  void aTypeWithHundredsOfFieldsWorksWithoutAConstructor(TestCompiler compiler)
      throws ReflectiveOperationException {
    String fields =
        IntStream.range(0, 300)
            .mapToObj(i -> "List<Integer> f" + i + "();")
            .collect(Collectors.joining());
    Sources sources =
        Sources.of("WideDef", "@K8sOutput(constructor = false) interface WideDef {" + fields + "}")
            .and(
                "Probe",
                probe(
                    """
                    K8sJson.read("{\\"f299\\":[1],\\"x\\":0,\\"f63\\":null,\\"f62\\":[],\\"f100\\":[]}", Wide.class)
                        .toBuilder().addF299(2).addF64(3).f100(null).addF0(4).build()"""));

    Object wide = compiler.compile(sources).assertClean().run("Probe");

    assertThat(K8sJson.writeString(wide))
        .isEqualTo("{\"f0\":[4],\"f62\":[],\"f63\":null,\"f64\":[3],\"f299\":[1,2],\"x\":0}");
    assertThat(wide.getClass().getConstructors()).isEmpty();
  }

  static String probe(String expression) {
    return "public class Probe { public static java.lang.Object run() { return "
        + expression
        + "; } }";
  }
}
