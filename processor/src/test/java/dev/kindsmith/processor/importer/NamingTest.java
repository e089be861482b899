package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamingTest {
  private static final String TWINS =
      """
      deep: {type: object, properties: {a: {type: object, properties: {x: {type: string}, z: {type: string}}}}}
      right: {type: object, description: Right., properties: {x: {type: string}, z: {type: string}}}
      left: {type: object, description: Left., nullable: true, properties: {z: {type: string, description: Z.}, x: {type: string}}}
      strict: {type: object, properties: {x: {type: string, maxLength: 1}, z: {type: string}}}
      """;

  @ParameterizedTest
  @CsvSource({
    "podIP,podIP",
    "default,default_",
    "$ref,ref",
    "x-kubernetes-list-type,xKubernetesListType",
    "URL,url",
    "URLs,urls",
    "DNSZone,dnsZone",
    "Port,port",
    "MAX_SIZE,maxSize",
    "retry_limit,retryLimit",
    "3scale,_3scale",
    "hashCode,hashCode_",
    "café,cafe",
    "+,field_a318c2"
  })
  void accessorsAreLegalCamelCase(String wireName, String accessor) {
    assertThat(Trial.spec("'" + wireName + "': {type: string}").schema("ToySpec").fields())
        .map(FieldSchema::javaName)
        .containsExactly(accessor);
  }

  @Test
  void theExactSpellingKeepsAContestedAccessorInAnyOrder() {
    assertThat(Trial.spec("URL: {type: string}\nurl: {type: string}").fields("ToySpec"))
        .containsExactly("URL=url_e7a241 string", "url string");
    assertThat(Trial.spec("url: {type: string}\nURL: {type: string}").fields("ToySpec"))
        .containsExactly("url string", "URL=url_e7a241 string");
  }

  @Test
  void theOrderOfFilesChangesNothing() {
    String ball = Trial.crd("toys.example.com", "Ball", TWINS);
    String kite = Trial.crd("sky.example.com", "Kite", TWINS);

    assertThat(Trial.of(ball, kite).run()).isEqualTo(Trial.of(kite, ball).run());
  }

  @Test
  void classesNeverMeetEvenWhereCaseIsIgnored() {
    Trial trial =
        Trial.of(
            Trial.crd(
                "toys.example.com",
                "Toy",
                """
                args: {type: object, properties: {a: {type: string}}}
                dnsZone: {type: object, properties: {b: {type: string}}}
                DNSZone: {type: object, properties: {c: {type: string}}}
                box: {type: object, properties: {d: {type: string}}}
                boxpatch: {type: object, properties: {e: {type: string}}}
                """),
            Trial.crd("toys.example.com", "ToySpec", "f: {type: string}"));

    assertThat(trial.simpleNames())
        .map(name -> name.replaceFirst("_\\p{XDigit}{6}$", "#"))
        .containsExactlyInAnyOrder(
            "Toy",
            "ToySpec",
            "ToySpecSpec",
            "ToySpecValue",
            "ToyArgsValue",
            "ToySpecValueDnsZone#",
            "ToySpecValueDNSZone#",
            "Box#",
            "Boxpatch#");
  }

  @Test
  void aLongNameIsCutAndHashed() {
    Trial trial = Trial.spec("x".repeat(90) + ": {type: object, properties: {a: {type: string}}}");

    assertThat(trial.simpleNames()).anyMatch(name -> name.matches("Xx{72}_\\p{XDigit}{6}"));
  }

  @Test
  void groupsThatWouldMeetUseMoreLabels() {
    String[] crds =
        Stream.of(
                "cert-manager.io",
                "networking.istio.io",
                "networking.k8s.io",
                "3scale.net",
                "static.example.com",
                "a-b.io",
                "ab.io")
            .map(group -> Trial.crd(group, "Toy", "a: {type: string}"))
            .toArray(String[]::new);

    assertThat(Trial.of(crds).classes().stream().map(name -> name.split("\\.", -1)[1]).distinct())
        .map(name -> name.replaceFirst("_\\p{XDigit}{6}$", "#"))
        .containsExactlyInAnyOrder(
            "certmanager",
            "networkingistio",
            "networkingk8s",
            "_3scale",
            "static_",
            "abio#",
            "abio#");
    assertThat(Trial.of(crds).renameGroup("networking.istio.io", "mesh.istio").classes())
        .contains("p.mesh.istio.v1.Toy", "p.networking.v1.Toy");
  }

  @Test
  void aFieldsNewNameHoldsForItsIdenticalSchemas() {
    Trial trial =
        Trial.spec(TWINS)
            .renameType("Toy.spec.deep.a", "Point")
            .renameField("toys.example.com/v1/Toy.spec.right.x", "across");

    assertThat(trial.fields("Left")).contains("x=across string");
    assertThat(trial.fields("Point")).contains("x=across string");
  }

  @Test
  void identicalSchemasKeepTheDifferentNamesThatTheyAreGiven() {
    Trial trial =
        Trial.spec(TWINS).renameType("Toy.spec.left", "Left").renameType("Toy.spec.right", "Right");

    assertThat(trial.fields("ToySpec")).contains("right Right", "left Left nullable");
  }

  @Test
  void whatOnlyAReusedSchemaNeededIsNotGeneratedAndNamesNothing() {
    Trial trial =
        Trial.spec(
                """
                a: {type: object, properties: {point: &point {type: object, properties: {x: {type: string}}}, own: {type: object, properties: {z: {type: string}}}}}
                b: {type: array, items: {type: object, properties: {point: *point}}}
                times: {type: array, items: {type: string, format: date-time}}
                """)
            .reuse("Toy.spec.a")
            .reuse("Toy.spec.times", ValueKind.MICRO_TIME);

    assertThat(trial.simpleNames()).containsExactly("B", "BPoint", "Toy", "ToySpec");
    assertThat(trial.fields("ToySpec"))
        .containsExactly("a struct:other.Existing", "b list > B", "times list > microTime");
  }
}
