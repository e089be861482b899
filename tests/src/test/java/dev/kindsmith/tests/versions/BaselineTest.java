package dev.kindsmith.tests.versions;

import static dev.kindsmith.tests.versions.CrdEdit.ofKind;
import static dev.kindsmith.tests.versions.CrdEdit.ofMembers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What passes the baseline check, where baselines come from, and how a break is accepted. */
class BaselineTest {
  private static final String BOX =
      "@K8sResource(group = \"example.com\", version = \"v1\", kind = \"Box\") ";

  /** Written as controller-gen writes a CRD. */
  private static final String FOREIGN =
      """
      ---
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: boxes.example.com}
      spec:
        group: example.com
        names: {kind: Box, plural: boxes}
        scope: Namespaced
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                apiVersion: {type: string}
                kind: {type: string}
                metadata: {type: object}
                count: {type: integer, format: int32, minimum: 0, exclusiveMinimum: true}
                bare: {type: integer}
                at: {type: string, format: date-time}
                mode:
                  type: string
                  x-kubernetes-validations: [{rule: "self  !=  \\"x\\"", message: Not x.}]
                disk:
                  anyOf: [{type: integer}, {type: string}]
                  pattern: ^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                ports:
                  type: array
                  x-kubernetes-list-type: atomic
                  items: {type: object, properties: {name: {type: string}}}
      """;

  private static final String SAME_FIELDS =
      """
      @Minimum(1) Optional<Integer> count(); Optional<Long> bare(); Optional<Time> at();
      @Rule("self != 'x'") Optional<String> mode(); Optional<Quantity> disk(); List<PortDef> ports();
      @K8sOutput interface PortDef { Optional<String> name(); }
      """;

  @TempDir Path folder;

  private Compiled compile(Sources sources) {
    return Javac.INSTANCE.compile(sources, "-Akindsmith.importRoot=" + folder);
  }

  private List<String> errors(String baseline, String settings, String fields) {
    Folders.write(folder.resolve("old.yaml"), baseline);
    return compile(
            Sources.of(
                "p.BoxDef", BOX + "@K8sCrd(" + settings + ") interface BoxDef {" + fields + "}"))
        .errors()
        .stream()
        .map(Compiled.Message::text)
        .toList();
  }

  @Test
  void additionsAndLooserLimitsPass() {
    List<CrdEdit> edits =
        List.of(
            ofMembers(
                "Same", "Quantity q(); Time t(); MicroTime m(); java.time.Duration d(); int i();"),
            ofMembers(
                "Grown", "«¦Optional<$NItemDef> x(); @Default(\"1\") Optional<Integer> y();»"),
            ofMembers("Described", "«¦/** Words. */» «String¦Optional<String>» x();"),
            ofMembers(
                "Looser",
                "@Minimum(«2¦1») «@Maximum(3) int¦long» x(); «@Pattern(\"a\") @Size(max = 2)¦» String y();"),
            ofMembers(
                "More",
                "MoreMode x(); «¦@AllowNull» Optional<String> y(); } enum MoreMode { A«¦, B» "),
            ofMembers(
                "Reworded",
                "@Rule(value = \"self«>¦ > »0\", message = \"«a¦b»\") int x(); «@Immutable¦» int y();"),
            ofMembers("Opened", "«¦@FreeForm» Optional<$NItemDef> x(); «MicroTime¦Time» t();"),
            ofMembers(
                "Fixed",
                "«¦@Immutable Optional<String> x(); Optional<$NInDef> y();» Optional<$NInDef> z(); } @K8sOutput interface $NInDef { Optional<String> a(); «¦@Immutable Optional<String> b();»"),
            new CrdEdit(
                "Choice",
                "",
                "",
                "",
                "«¦@AtMostOneOf({\"a\", \"b\", \"note\"})»",
                "«¦Optional<String> a(); Optional<String> b();»"),
            new CrdEdit(
                "Wider",
                "",
                "",
                "",
                "@ExactlyOneOf({\"note\", \"a\"«¦, \"b\"»})",
                "Optional<String> a(); «¦Optional<String> b();»"),
            new CrdEdit(
                "Asked",
                "",
                "",
                "",
                "«¦@Rule(\"!has(self.a) || self.a > 0\")»",
                "«¦Optional<Integer> a();»"),
            ofMembers(
                "Unbounded",
                "«@Size(max = 9)¦» List<$NPeerDef> x(); } @K8sOutput @ExactlyOneOf({\"a\", \"b\", \"c\", \"d\", \"e\"}) interface $NPeerDef { Optional<String> a(); Optional<String> b(); Optional<String> c(); Optional<String> d(); Optional<String> e();"),
            ofMembers("Halved", "@Minimum(decimal = \"«1.5¦0.5»\") double x();"),
            ofMembers("Loose", "@FreeForm Optional<$NItemDef> x();"),
            ofMembers(
                "Conditioned",
                "List<«$NCondDef¦dev.kindsmith.meta.v1.Condition»> x(); } @K8sOutput interface $NCondDef { String type(); String status(); String reason(); String message(); Time lastTransitionTime(); Optional<Long> observedGeneration();"),
            ofKind("Served", "", "«¦, versions = $NOldDef.class, shortNames = \"b\"»", ""));
    Compiled released = compile(CrdEdit.sources(edits, CrdEdit.Stage.RELEASED));
    edits.forEach(
        edit -> Folders.write(folder.resolve(edit.name() + ".yaml"), edit.crdIn(released)));

    assertThat(compile(CrdEdit.sources(edits, CrdEdit.Stage.CHECKED)).errors()).isEmpty();
  }

  @Test
  void anotherGeneratorsCrdIsFoundAmongOtherObjectsAndFits() {
    String release =
        "{apiVersion: v1, kind: Namespace}\n"
            + FOREIGN.replace("example.com", "other.org")
            + FOREIGN;
    assertThat(errors(release, "baseline = \"old.yaml\"", SAME_FIELDS)).isEmpty();
  }

  @Test
  void aPathIsAcceptedInEachOfItsSpellings() {
    String fields =
        SAME_FIELDS
            .replace("Optional<String> name", "String name")
            .replace("at()", "when()")
            .replace("(1)", "(2)");
    assertThat(
            errors(
                FOREIGN,
                "baseline = \"old.yaml\", acceptBreaking = {\".at\", \"v1:ports[*].name\", \"v2:count\", \"cuont\"}",
                fields))
        .satisfiesExactly(
            error ->
                assertThat(error)
                    .contains("[KindsmithBreaking]", "add \"count\" to acceptBreaking"),
            error -> assertThat(error).contains("[KindsmithBaseline]", "\"v2:count\""),
            error -> assertThat(error).contains("[KindsmithBaseline]", "Did you mean \"count\"?"));
  }

  @Test
  void aSubtreeIsAcceptedOnlyWhenTheEntrySaysSo() {
    String fields = SAME_FIELDS.replace("Optional<String> name();", "int a(); int b();");

    assertThat(errors(FOREIGN, "baseline = \"old.yaml\", acceptBreaking = \"ports.**\"", fields))
        .isEmpty();
    assertThat(errors(FOREIGN, "baseline = \"old.yaml\", acceptBreaking = \"ports\"", fields))
        .hasSize(4)
        .anyMatch(error -> error.contains("Did you mean \"ports.**\"?"));
  }

  @Test
  void aListKindCanBeKept() {
    String released = FOREIGN.replace("plural: boxes", "plural: boxes, listKind: BoxCollection");

    assertThat(
            errors(released, "baseline = \"old.yaml\", listKind = \"BoxCollection\"", SAME_FIELDS))
        .isEmpty();
    assertThat(errors(released, "listKind = \"Box\"", SAME_FIELDS))
        .singleElement()
        .asString()
        .contains("list kind");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      baseline = "lost.yaml"  | kind: Box      | kind: Box        | Cannot find "lost.yaml"
      baseline = "old.yaml"   | scope: Names   | scope: [Names    | old.yaml:
      baseline = "old.yaml"   | bare:          | count:           | is there twice
      baseline = "old.yaml"   | kind: Custom   | kind: Other      | no CustomResourceDefinition for boxes.example.com
      baseline = "old.yaml"   | k8s.io/v1      | k8s.io/v1beta1   | Save it from a cluster
      baseline = "old.yaml"   | storage: true  | storage: false   | exactly one version
      baseline = "old.yaml"   | openAPIV3      | openApiV3        | schema.openAPIV3Schema
      baseline = "old.yaml"   | {type: integer} | integer         | schema at v1.bare
      acceptBreaking = "a"    | kind: Box      | kind: Box        | needs a baseline
      """)
  void aBaselineThatCannotBeUsedIsAnError(String settings, String from, String to, String words) {
    assertThat(errors(FOREIGN.replace(from, to), settings, SAME_FIELDS))
        .singleElement()
        .asString()
        .contains("[KindsmithBaseline]", words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      plural: boxes      | plural: boxen                             | names.plural is boxes, but was boxen
      plural: boxes      | plural: boxes, singular: crate            | names.singular is box, but was crate
      kind: Box          | kind: Crate                               | names.kind is Box, but was Crate
      name: v1           | name: v0                                  | versions.v0 was removed. Stored objects
      {type: integer}    | {type: array, items: {type: string}}      | bare in v1 has the type integer, which was array
      {name: {type: string}} | {name: {type: string}, a.b: {type: string}} | ports["a.b"] in v1 was removed
      """)
  void aForeignCrdShowsWhatChanged(String from, String to, String words) {
    assertThat(errors(FOREIGN.replace(from, to), "baseline = \"old.yaml\"", SAME_FIELDS))
        .singleElement()
        .asString()
        .contains("[KindsmithBreaking]", words);
  }

  private static Sources twoVersions(String crd, String onOld) {
    return Sources.of(
            "p.BoxDef",
            BOX
                + "@K8sCrd(versions = OldDef.class"
                + crd
                + ") interface BoxDef { int same(); Optional<String> size(); Optional<String> fresh(); }")
        .and(
            "p.OldDef",
            BOX.replace("v1", "v1beta1")
                + onOld
                + " interface OldDef { /** Words. */ int same(); Optional<Integer> size(); Optional<String> stale(); }");
  }

  @Test
  void servedVersionsThatDifferNeedAConversion() {
    assertThat(compile(twoVersions("", "")).errors())
        .singleElement()
        .extracting(Compiled.Message::text)
        .asString()
        .contains(
            "[KindsmithConversion] v1beta1 is served and v1 is stored",
            "differ at fresh, size, stale.");
    compile(twoVersions("", "@CrdVersion(served = false)")).assertClean();
  }

  @Test
  void versionsThatDifferMayNeitherLoseTheirWebhookNorSwapStorageWithoutOne() {
    String file = "META-INF/kindsmith/crds/boxes.example.com.yaml";
    String converted =
        compile(
                twoVersions(
                    ", conversion = @ConversionWebhook(service = \"s\", namespace = \"n\")", ""))
            .assertClean()
            .generated()
            .get(file);
    Folders.write(folder.resolve("converted.yaml"), converted);
    Folders.write(
        folder.resolve("swapped.yaml"),
        converted
            .replace("strategy: Webhook", "strategy: None")
            .replace("storage: true", "storage: was")
            .replace("storage: false", "storage: true")
            .replace("storage: was", "storage: false"));

    assertThat(compile(twoVersions(", baseline = \"converted.yaml\"", "")).errors())
        .singleElement()
        .asString()
        .contains("conversion was removed");
    assertThat(compile(twoVersions(", baseline = \"swapped.yaml\"", "")).errors())
        .singleElement()
        .asString()
        .contains("storage moves from v1beta1 to v1, which cannot hold size, stale");
  }
}
