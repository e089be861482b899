package dev.kindsmith.tests.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.ExactlyOneOf;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Size;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.kubernetes.core.v1.Affinity;
import dev.kindsmith.kubernetes.rbac.v1.PolicyRule;
import dev.kindsmith.meta.v1.LabelSelector;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What javac writes for the users of a kind: a JSON Schema, and an API reference. */
public class ForUsersTest {
  private static final String GROUP = "users.shipping.example.com";

  /** A place to bake. It takes <b>a | b</b>, *stars* and {@code x || y}. */
  @K8sResource(group = GROUP, version = "v1")
  @K8sCrd(shortNames = "ov", descriptions = false)
  public interface OvenDef {
    OvenSpecDef spec();

    @ReadOnly
    Optional<OvenStatusDef> status();

    /** How to bake. */
    @K8sOutput
    @Rule(value = "self.heat < 250 || has(self.fuel)", message = "a hot oven needs <fuel>")
    interface OvenSpecDef {
      /** In degrees. */
      @Minimum(value = 0, exclusive = true)
      @Maximum(300)
      int heat();

      @Default("2")
      int shelves();

      Optional<Mode> mode();

      /** A field that only has this name. */
      @Pattern("^\\S+\\.[a-z&-]{2}\\z")
      Optional<String> description();

      @Pattern("(?i)^[[:alpha:]]+$")
      Optional<String> brand();

      Optional<K8sDuration> time();

      Optional<Quantity> size();

      Optional<IntOrString> port();

      Optional<FuelDef> fuel();

      @Size(max = 2)
      @ListSet
      List<String> tags();

      Map<String, Integer> dishes();

      Optional<JsonValue> anything();

      Optional<GenericResource> template();

      Optional<LabelSelector> selector();

      Optional<Affinity> affinity();

      List<PolicyRule> rules();

      Optional<Door> door();

      Map<Mode, Integer> minutes();

      Set<URI> manuals();

      Optional<LocalDate> until();
    }

    sealed interface Door {
      record Glass(@Default("2") int panes) implements Door {}

      record Steel(String alloy) implements Door {}
    }

    @K8sOutput
    @ExactlyOneOf({"wood", "gas"})
    interface FuelDef {
      Optional<String> wood();

      Optional<String> gas();
    }

    @K8sOutput
    interface OvenStatusDef {
      String phase();
    }

    enum Mode {
      FAN,
      GRILL
    }
  }

  private static String file(String path) throws IOException {
    try (InputStream text = ForUsersTest.class.getResourceAsStream("/META-INF/kindsmith/" + path)) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  private static final ObjectMapper MAPPER = new ObjectMapper();

  private static JsonSchema schema() throws IOException {
    JsonSchemaFactory factory = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
    SchemaValidatorsConfig config =
        SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build();
    return factory.getSchema(MAPPER.readTree(file("schemas/" + GROUP + "/oven_v1.json")), config);
  }

  private static String oven(String metadata, String spec, String rest) {
    return "{'apiVersion':'%s/v1','kind':'Oven','metadata':{'name':'o'%s},'spec':{%s}%s}"
        .formatted(GROUP, metadata, spec, rest)
        .replace('\'', '"');
  }

  @Test
  void aStockValidatorAgreesWithTheServer() throws IOException {
    OnCluster.install(Oven.class);
    List<String> manifests = new ArrayList<>();
    for (String fields :
        List.of(
            "'shelves':null",
            "'shelves':1.0",
            "'shelves':1.5",
            "'shelves':3000000000",
            "'shelfs':1",
            "'mode':null",
            "'mode':'FAN'",
            "'mode':'fan'",
            "'description':'a\\u00a0b.x&'",
            "'description':'a b.xy'",
            "'description':'a.xyz'",
            "'brand':'Aga'",
            "'time':'1h30m'",
            "'size':'1Gi'",
            "'size':5",
            "'size':'lots'",
            "'port':80",
            "'port':'http'",
            "'port':null",
            "'port':true",
            "'fuel':null",
            "'fuel':{'wood':'oak','gas':null}",
            "'fuel':{'coal':'x'}",
            "'tags':['a','a']",
            "'tags':['a','b','c']",
            "'tags':[null]",
            "'dishes':{'pie':null}",
            "'dishes':{'pie':'1'}",
            "'anything':{'a':[null]}",
            "'anything':null",
            "'template':{'apiVersion':'v1','kind':'A','metadata':{'name':'a'},'x':1}",
            "'template':{'apiVersion':'v1','kind':'A','metadata':{'nmae':'a'}}",
            "'selector':{'matchLables':{}}",
            "'rules':[{'verbs':['get']}]",
            "'rules':[{}]",
            "'door':{'glass':{}}",
            "'door':{'steel':{'alloy':'a'},'glass':null}",
            "'door':{'steel':{}}",
            "'door':{'steel':{'alloy':'a'},'glass':{}}",
            "'minutes':{'FAN':1}",
            "'manuals':['https://a.example/b?c#d']",
            "'until':'2026-02-28'")) {
      manifests.add(oven("", "'heat':1," + fields, ""));
    }
    Stream.of("", "'heat':0", "'heat':null", "'heat':'1'", "'heat':301")
        .forEach(spec -> manifests.add(oven("", spec, "")));
    Stream.of(",'labels':{'a':null},'creationTimestamp':null", ",'lables':{}", ",'labels':{'a':1}")
        .forEach(metadata -> manifests.add(oven(metadata, "'heat':1", "")));
    Stream.of(
            ",'status':{}",
            ",'status':null",
            ",'status':{'phase':1}",
            ",'status':{'fase':'x'}",
            ",'extra':1")
        .forEach(rest -> manifests.add(oven("", "'heat':1", rest)));
    JsonSchema schema = schema();
    String ovens =
        "/apis/" + GROUP + "/v1/namespaces/default/ovens?dryRun=All&fieldValidation=Strict";
    Map<Boolean, List<String>> byServer =
        manifests.stream()
            .collect(
                Collectors.partitioningBy(json -> Cluster.get().send("POST", ovens, json).isOk()));

    assertThat(byServer.get(true))
        .hasSizeGreaterThan(15)
        .filteredOn(json -> !takes(schema, json))
        .isEmpty();
    assertThat(byServer.get(false))
        .hasSizeGreaterThan(15)
        .filteredOn(json -> takes(schema, json))
        .isEmpty();
  }

  private static boolean takes(JsonSchema schema, String json) {
    return schema.validate(json, InputFormat.JSON).isEmpty();
  }

  @Test
  void theSchemaIsOneOfDraft7() throws IOException {
    // The validator has this draft's own schema in its jar.
    JsonSchema draft =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
            .getSchema(SchemaLocation.of("classpath:draft-07/schema"));

    assertThat(draft.validate(MAPPER.readTree(file("schemas/" + GROUP + "/oven_v1.json"))))
        .isEmpty();
  }

  @Test
  void onlyTheCrdLosesItsDescriptions() throws IOException {
    assertThat(file("crds/ovens." + GROUP + ".yaml"))
        .doesNotContain("In degrees", "A place to bake")
        .containsOnlyOnce("description:");
    assertThat(file("schemas/" + GROUP + "/oven_v1.json")).contains("In degrees.");
  }

  @Test
  void theReferenceHasEachFieldWithItsLimitsAndLinksToBuiltInTypes() throws IOException {
    String reference = file("reference/ovens." + GROUP + ".md");
    String upstream = "https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#";

    assertThat(reference)
        .contains(
            "| `" + GROUP + "` | Namespaced | `ovens` | `ov` |",
            "| [v1](#v1) | yes | yes | `status` | no |",
            "a \\| b",
            "\\*stars\\* and <code>x &#124;&#124; y</code>",
            "| `spec` | [OvenSpec](#ovenspec-v1) | yes |",
            "### OvenSpec (v1)",
            "| `heat` | integer (int32) | yes |  | In degrees.<br>More than 0.<br>At most 300. |",
            "| `shelves` | integer (int32) |  | `2` |  |",
            "(a hot oven needs &lt;fuel&gt;)",
            "[Affinity](" + upstream + "affinity-v1-core)",
            "[LabelSelector](" + upstream + "labelselector-v1-meta)",
            "list of [PolicyRule](" + upstream + "policyrule-v1-rbac-authorization-k8s-io)")
        .doesNotContain("nodeAffinity");
    assertThat(
            reference
                .lines()
                .filter(line -> line.startsWith("| `") && !line.contains(GROUP + "` |")))
        .allMatch(row -> row.split("(?<!\\\\)\\|", -1).length == 7);
  }
}
