package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Ecj;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadDeclarationTest {
  /** Each has its fault on line 2. */
  static Stream<Arguments> faults() {
    String wide =
        IntStream.range(0, 128).mapToObj(i -> "long f" + i + "();").collect(Collectors.joining());
    String resource = "@K8sResource(group = \"a.b\", version = \"v1\") interface BadDef {\n";
    List<List<String>> faults =
        List.of(
            List.of("NotInterface", "\n@K8sOutput class BadDef {}"),
            List.of("RecordConstructor", "\n@K8sOutput record BadDef(int a) { BadDef {} }"),
            List.of("DefaultMethod", "@K8sOutput record BadDef(int a) {\nint b() { return 1; } }"),
            List.of("UnsupportedType", "@K8sOutput record BadDef(int a,\nfloat b) {}"),
            List.of("NotInterface", "\n@K8sPatch @interface BadDef {}"),
            List.of("TypeVariable", "\n@K8sOutput interface BadDef<T> { T a(); }"),
            List.of("TypeVariable", member("<T> T a();")),
            List.of("Parameters", member("String a(int b);")),
            List.of("Parameters", "@K8sOutput interface BadDef { int a();\nint a(int b); }"),
            List.of("Void", member("void a();")),
            List.of("DefaultMethod", member("default int a() { return 1; }")),
            List.of("UnsupportedType", member("float a();")),
            List.of("UnsupportedType", member("Object a();")),
            List.of("UnsupportedType", member("Set<ObjectMeta> a();")),
            List.of("UnsupportedType", member("String[] a();")),
            List.of("UnsupportedType", member("List<Optional<String>> a();")),
            List.of("UnsupportedType", member("List<? extends String> a();")),
            List.of("UnsupportedType", member("ObjectMetaArgs a();")),
            List.of("RawType", member("List a();")),
            List.of("RawType", member("Optional a();")),
            List.of(
                "RawType",
                "interface Base<T> { T a(); }\n@K8sOutput interface BadDef extends Base {}"),
            List.of("MapKey", member("Map<Integer, String> a();")),
            List.of("Required", member("@Required @org.jspecify.annotations.Nullable String a();")),
            List.of("Required", member("@Required Optional<String> a();")),
            List.of(
                "DuplicateWire", "@K8sOutput interface BadDef { int a();\n@Wire(\"a\") int b(); }"),
            List.of(
                "DuplicateWire",
                "@K8sOutput interface BadDef { E a();\nenum E { A, @Wire(\"A\") B } }"),
            List.of("ReservedName", member("String builder();")),
            List.of("ReservedName", member("String toString();")),
            List.of("ReservedName", resource + "String kind(); }"),
            List.of("ReservedName", resource + "@Wire(\"metadata\") String meta(); }"),
            List.of(
                "Resource",
                "\n@K8sResource(group = \"a/b\", version = \"v1\") interface BadDef {}"),
            List.of("Clash", "class BadArgs {}\n@K8sOutput interface BadDef {}"),
            List.of("Clash", "@K8sOutput interface BadArgsDef {}\n@K8sOutput interface BadDef {}"),
            List.of("TypeName", "\n@K8sOutput(name = \"a b\") interface BadDef {}"),
            List.of(
                "NestedPatch",
                "@K8sOutput interface InDef {} @K8sPatch interface BadDef {\nList<InDef> a(); }"),
            List.of("NotDeclared", "interface In {} " + member("In a();")),
            List.of("Visibility", "class Outer { private enum E {} " + member("E a();") + "}"),
            List.of("Unresolved", member("Optional<Never> a();")),
            List.of("Unresolved", member("Never<String> a();")),
            List.of("Unresolved", "\n@K8sOutput interface BadDef extends Never {}"),
            List.of("TooManyParameters", "\n@K8sOutput interface BadDef {" + wide + "}"),
            List.of("Marker", member("@ListKeys(\"a\") List<String> a();")),
            List.of("Marker", member("@ListSet @Atomic List<String> a();")),
            List.of("ListKeys", member("@ListKeys(\"typ\") List<Condition> a();")));
    return TestCompiler.all().stream()
        .flatMap(compiler -> faults.stream().map(f -> Arguments.of(compiler, f.get(0), f.get(1))));
  }

  @ParameterizedTest(name = "{0} {1} [{index}]")
  @MethodSource("faults")
  void getsOneTaggedErrorOnItsElementWhileOtherTypesGenerate(
      TestCompiler compiler, String tag, String source) {
    Compiled result =
        compiler.compile(
            Sources.of("p.BadDef", source)
                .and("p.GoodDef", "@K8sOutput interface GoodDef { int a(); }")
                .and("p.User", "class User { GoodArgs good; }"));
    // ecj has no position for a message on a record.
    boolean placed =
        !(compiler instanceof Ecj && source.contains(" record ") && !source.contains("return"));

    assertThat(result.taggedErrors())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.text())
                  .startsWith("[Kindsmith" + tag + "] ")
                  .doesNotContain("<error>", "<any>");
              assertThat(error.line()).isEqualTo(placed ? 2 : 0);
            });
    assertThat(result.errors()).allMatch(error -> error.file().equals(placed ? "BadDef.java" : ""));
  }

  @OnEachCompiler
  void aTypeThatUsesABadOneGetsNoErrorOfItsOwn(TestCompiler compiler) {
    Compiled result =
        compiler.compile(
            Sources.of("p.BadDef", member("void a();"))
                .and("p.MiddleDef", "@K8sOutput interface MiddleDef { List<BadDef> a(); }")
                .and("p.OuterDef", "@K8sOutput interface OuterDef { MiddleDef a(); }"));

    assertThat(result.errors()).extracting(Compiled.Message::file).containsExactly("BadDef.java");
  }

  @OnEachCompiler
  void everyBadFieldIsReportedTogether(TestCompiler compiler) {
    Compiled result = compiler.compile(Sources.of("p.BadDef", member("void a();\nchar b();")));

    assertThat(result.errors()).extracting(Compiled.Message::line).containsExactly(2L, 3L);
  }

  private static String member(String method) {
    return "@K8sOutput interface BadDef {\n" + method + " }";
  }
}
