package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.Patches;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A server, the offline check and the class agree on what a generated CRD admits. */
class ReadableCrdTest {
  private static String path;

  @BeforeAll
  static void install() throws IOException {
    Cluster.get().install(GeneratedCrds.text("stricts.readable.example.com"));
    path =
        "/apis/readable.example.com/v1/namespaces/"
            + Cluster.get().newNamespace()
            + "/stricts?dryRun=All";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'count':2147483648",
        "'count':-2147483649",
        "'big':9223372036854775808",
        "'big':1e19",
        "'memory':'1e1.5'",
        "'memory':'1e1001'",
        "'at':'2024-01-01T10:00:00x5Z'",
        "'at':'2024-01-01T10:00:00ZT'",
        "'micro':'2024-01-01T10:00:00ZT:00.000000Z'",
        "'max-age':'1d'",
        "'max-age':'1 hour'",
        "'max-age':''",
        "'max-age':'-'",
        "'max-age':'9999999h'",
        "'max-age':'999999h999999h999999h'",
        "'template':{'spec':{'containers':[],'priority':3000000000}}",
        "'template':{'spec':{'containers':[],'overhead':{'cpu':'1e1.5'}}}",
        "'pod':{'priority':3000000000}",
        "'account':{'kind':'Secret'}",
        "'account':{'apiVersion':'v2'}"
      })
  void whatTheClassCannotReadIsRefused(String fields) {
    assertThatThrownBy(() -> K8sJson.read(object(fields), Strict.class))
        .isInstanceOf(K8sJsonException.class);
    assertThat(send(fields).code()).isEqualTo(422);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'count':2147483647",
        "'count':-2147483648",
        "'memory':'1e1000'",
        "'memory':'1.5Gi'",
        "'at':'2024-01-01t10:00:00,5+24:00'",
        "'micro':'2024-01-01T10:00:00.000001Z'",
        "'max-age':'0'",
        "'max-age':'876000h'",
        "'max-age':'604800s'",
        "'max-age':'-1h2m3s4ms5µs6ns'",
        "'max-age':'30m.5h'",
        "'brief':'59m60s'",
        "'account':{'kind':'ServiceAccount','secrets':[{'name':'a'}]}",
        "'sources':[{'name':'a','git':'g','s3':null,'tags':[]}]",
        "'override':{}",
        "'pod':{'containers':[{'name':'a','env':[{'name':'A','valueFrom':{'secretKeyRef':{}}}]}]}"
      })
  void usualValuesAreAdmittedAndRead(String fields) {
    Strict stored = K8sJson.read(send(fields).ok(), Strict.class);

    assertThat(Validation.check(stored).violations()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'count':1,'max-age':'1s' | | at most one of count, max-age may be set",
        "'sources':[{'name':'a','tags':[]}] | sources[0] | exactly one of git, s3 must be set",
        "'sources':[{'name':'a','git':'g','s3':'s','tags':[]}] | sources[0] | exactly one of git, s3",
        "'sources':[{'name':'a','git':'g'}] | sources[0] | at least one of namespace, tags must be set",
        "'account':{'secrets':[{}]} | account.secrets[0].name | equired",
        "'pod':{'containers':[{'image':'a'}]} | pod.containers[0].name | equired",
        "'override':{'depth':0} | override.depth | 1"
      })
  void aServerAndValidationRefuseAlike(String fields, String where, String words) {
    String at = where == null ? "" : where;

    assertThat(send(fields).body()).contains("is invalid", at, words);
    assertThat(Validation.check(K8sJson.read(object(fields), Strict.class)).violations())
        .singleElement()
        .satisfies(
            violation -> {
              assertThat(violation.path()).isEqualTo(at);
              assertThat(violation.message()).contains(words);
            });
  }

  @Test
  void aDurationIsOneToCel() {
    assertThat(send("'brief':'61m'").body()).contains("failed rule");
  }

  @Test
  void aPartialObjectGainsNoDefaultButThoseOfListKeys() {
    JsonNode stored =
        send("'override':{'git':'g'},'pod':{'containers':[{'name':'a','ports':[{'containerPort':1}]}]}")
            .json();

    assertThat(stored.get("override")).hasToString("{\"git\":\"g\"}");
    assertThat(stored.at("/pod/containers/0/ports/0/protocol").asText()).isEqualTo("TCP");
  }

  @Test
  void aDeclaredUnionIsOneToAnOverlay() {
    Source git = Source.builder().git("g").namespace("n").build();

    assertThat(Patches.overlay(git, SourcePatch.builder().s3("s").addTags("t").build()).asMap())
        .containsOnlyKeys("s3", "namespace", "tags");
  }

  @Test
  void whateverRandomDurationIsAdmittedIsRead() {
    Random random = new Random(14);
    List<String> units = List.of("h", "h", "m", "s", "ms", "us", "ns", "d", " ", "");
    int admitted = 0;
    for (int i = 0; i < Integer.getInteger("kindsmith.durations", 150); i++) {
      StringBuilder text = new StringBuilder();
      for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
        text.append("9".repeat(random.nextInt(9)))
            .append(random.nextInt(4) == 0 ? ".9" : "")
            .append(units.get(random.nextInt(units.size())));
      }
      Cluster.Response response = send("'max-age':'" + text + "'");
      if (response.isOk()) {
        admitted++;
        assertThat(K8sJson.read(response.body(), Strict.class).maxAge().orElseThrow())
            .hasToString(text.toString());
      }
    }
    assertThat(admitted).isGreaterThan(20);
  }

  private static Cluster.Response send(String fields) {
    return Cluster.get().send("POST", path, object(fields));
  }

  private static String object(String fields) {
    return ("{'apiVersion':'readable.example.com/v1','kind':'Strict','metadata':{'name':'a'},"
            + fields
            + "}")
        .replace('\'', '"');
  }
}
