package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

class CrdFileTest {
  private static final String CONVERTED =
      ", conversion = @ConversionWebhook(service = \"s\", namespace = \"n\")";
  private static final String FILE = GeneratedCrds.path("boxes.example.com");
  private static final String SCHEMA = "/spec/versions/0/schema/openAPIV3Schema";
  private static final String BOX =
      "@K8sResource(group = \"example.com\", version = \"v2\", kind = \"Box\") ";

  private static final Sources LIBRARY =
      Sources.of(
              "lib.LidDef",
              """
          /** Closes a café's box. */
          @K8sOutput @Rule("self.turns != 3") public interface LidDef {
            /** How far it <b>screws</b> on. */
            @Minimum(1) int turns();
            /** @deprecated Lids are plain now. */
            @Deprecated @Items(size = @Size(max = 5)) List<String> marks();
          }
          """)
          .and(
              "lib.BoxDef",
              """
              /** The first design. */
              @K8sResource(group = "example.com", version = "v1") @CrdVersion(deprecated = true)
              @PrinterColumn(name = "Turns", path = ".lid.turns")
              public interface BoxDef { LidDef lid(); }
              """);

  @OnEachCompiler
  void javaTypesBecomeTheirSchemas(TestCompiler compiler) {
    String fields =
        "double a(); long b(); Map<String, List<String>> c(); JsonValue d(); GenericResource e();";
    JsonNode schema =
        GeneratedCrds.tree(crd(compiler, BOX + "@K8sCrd interface BoxDef {" + fields + "}"))
            .at(SCHEMA);
    assertThat(schema.get("required")).hasToString("[\"a\",\"b\",\"d\",\"e\"]");
    assertThat(
            Stream.of("a", "b", "c", "d", "e")
                .map(name -> schema.at("/properties/" + name).toString().replace("\"", "")))
        .containsExactly(
            "{type:number,format:double}",
            "{type:integer,format:int64}",
            "{type:object,additionalProperties:{type:array,items:{type:string}}}",
            "{x-kubernetes-preserve-unknown-fields:true}",
            "{type:object,x-kubernetes-embedded-resource:true,x-kubernetes-preserve-unknown-fields:true}");
  }

  @OnEachCompiler
  void typesFromAJarGiveTheSameBytesAsFromSource(TestCompiler compiler, @TempDir Path jar)
      throws IOException {
    compiler.compile(LIBRARY).assertClean().writeClasses(jar);
    String user =
        BOX
            + "@K8sCrd(versions = lib.Box%s.class"
            + CONVERTED
            + ") interface BoxDef { lib.Lid%1$s lid(); }";
    String together =
        Javac.INSTANCE
            .compile(LIBRARY.and("p.BoxDef", user.formatted("Def")))
            .assertClean()
            .generated()
            .get(FILE);

    for (String suffix : List.of("Def", "")) {
      Sources sources = Sources.of("p.BoxDef", user.formatted(suffix));
      assertThat(
              compiler
                  .compile(sources, List.of(), List.of(jar), List.of())
                  .assertClean()
                  .generated()
                  .get(FILE))
          .isEqualTo(together);
    }
    assertThat(together)
        .contains(
            "Closes a café's box.",
            "The first design.",
            "How far it screws on.",
            "Deprecated: Lids are plain now.")
        .contains(
            "self.turns != 3",
            "minimum: 1",
            "maxLength: 5",
            "deprecated: true",
            "jsonPath: .lid.turns");
  }

  @OnEachCompiler
  void aVersionMayBeAClassThatIsStillToBeGenerated(TestCompiler compiler) {
    Sources sources =
        LIBRARY.and(
            "p.BoxDef",
            BOX + "@K8sCrd(versions = lib.Box.class" + CONVERTED + ") interface BoxDef {}");
    JsonNode versions =
        GeneratedCrds.tree(compiler.compile(sources).assertClean().generated().get(FILE))
            .at("/spec/versions");
    assertThat(versions)
        .extracting(version -> version.get("name").asText() + " " + version.get("storage"))
        .containsExactly("v2 true", "v1 false");
  }

  @OnEachCompiler
  void rulesAndColumnsAreInherited(TestCompiler compiler) {
    String source =
        "@Rule(\"self.a > 0\") @PrinterColumn(name = \"A\", path = \".a\") interface Base { int a(); }"
            + BOX
            + "@K8sCrd @Rule(\"self.a < 9\") interface BoxDef extends Base {}";
    assertThat(crd(compiler, source)).containsSubsequence("name: A", "self.a > 0", "self.a < 9");
  }

  @OnEachCompiler
  void aConversionWebhookIsAServiceOrAUrl(TestCompiler compiler) {
    assertThat(
            conversion(
                compiler,
                "service = \"boxes\", namespace = \"ops\", path = \"/convert\", port = 8443, caBundle = \"aGk=\""))
        .isEqualTo(
            "{strategy:Webhook,webhook:{conversionReviewVersions:[v1],clientConfig:"
                + "{service:{namespace:ops,name:boxes,path:/convert,port:8443},caBundle:aGk=}}}");
    assertThat(
            conversion(
                compiler,
                "url = \"https://example.com/c\", reviewVersions = {\"v1\", \"v1beta1\"}"))
        .isEqualTo(
            "{strategy:Webhook,webhook:{conversionReviewVersions:[v1,v1beta1],clientConfig:{url:https://example.com/c}}}");
  }

  private static String conversion(TestCompiler compiler, String members) {
    String source =
        BOX + "@K8sCrd(conversion = @ConversionWebhook(" + members + ")) interface BoxDef {}";
    return GeneratedCrds.tree(crd(compiler, source))
        .at("/spec/conversion")
        .toString()
        .replace("\"", "");
  }

  private static String crd(TestCompiler compiler, String source) {
    return compiler.compile(Sources.of("p.BoxDef", source)).assertClean().generated().get(FILE);
  }
}
