package dev.kindsmith.tests.modern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A real server takes the CRDs for the modern forms, and enforces them as the offline check does.
 */
class ModernOnServerTest {
  private static Cluster cluster;
  private static String collection;

  @BeforeAll
  static void install() throws IOException {
    cluster = Cluster.get();
    cluster.install(crd("forms"));
    cluster.install(crd("apps"));
    collection = "/apis/modern.example.com/v1/namespaces/" + cluster.newNamespace();
  }

  private static String crd(String plural) throws IOException {
    try (InputStream in =
        App.class.getResourceAsStream(
            "/META-INF/kindsmith/crds/" + plural + ".modern.example.com.yaml")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static String forms(String fields) {
    return ("{'apiVersion':'modern.example.com/v1','kind':'Forms','metadata':{'name':'a'},"
            + fields
            + "}")
        .replace('\'', '"');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'day':'2024-02-29','at':'2024-03-01T00:00:00+18:00' |
      'id':'ABCDEF00000040008000000000000001'             |
      'link':'http://[::1]:80/a%20b?c[]=d#e'              |
      'link':'mailto:a@example.com'                       |
      'link':'relative/path'                              | link
      'home':'https://example.com'                        |
      'home':'ftp://example.com/https:'                   | home
      'tiers':['gold','very-basic']                       |
      'tiers':['gold','gold']                             | tiers[1]
      'tiers':['GOLD']                                    | tiers[0]
      'ports':[0]                                         | ports[0]
      'limits':{'gold':5}                                 |
      'limits':{'gold':6}                                 | limits.gold
      'limits':{'glod':1}                                 | limits
      'holidays':{'a':['2024-02-29','2024-02-29']}        | holidays.a[1]
      'choices':[{'zero':{}},{'inner':{'deep':{'tier':'gold'}}},{'default':{},'zero':null}] |
      'choices':[{}]                                      | choices[0]
      'choices':[{'zero':{},'exec':{}}]                   | choices[0]
      'choices':[{'unknown':{}}]                          | choices[0]
      'choices':[{'httpGet':{}}]                          | choices[0].httpGet.url
      'words':['a b']                                     |
      'words':['  ']                                      | words[0]
      'words':['a1']                                      | words[0]
      'words':['abcd']                                    | words[0]
      'gaps':[null]                                       |
      'some':[]                                           | some
      'share':0                                           | share
      'count':1                                           | count
      """)
  void theServerAndTheOfflineCheckAgree(String fields, String path) {
    Cluster.Response answer = cluster.send("POST", collection + "/forms?dryRun=All", forms(fields));
    Validation offline = Validation.check(K8sJson.read(forms(fields), Forms.class));

    assertThat(answer.isOk()).as(answer.body()).isEqualTo(path == null);
    assertThat(offline.violations().stream().map(violation -> violation.path()).distinct())
        .containsExactlyElementsOf(Stream.ofNullable(path).toList());
    assertThat(
            path == null || answer.body().replace("holidays[a]", "holidays.a").contains(path + ":"))
        .as(answer.body())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'day':'2023-02-29'",
        "'at':'2024-02-29T10:00:00+18:01'",
        "'id':'1-2-3-4-5'",
        "'link':'/a b'",
        "'link':'http:'",
        "'link':'/a?%'",
        "'home':'/a{b}'",
        "'day':'2024-03-02','at':'2024-03-01T00:00:00Z'"
      })
  void theServerRefusesWhatTheClassCannotReadOrARuleForbids(String fields) {
    assertThat(cluster.send("POST", collection + "/forms?dryRun=All", forms(fields)).code())
        .isEqualTo(422);
  }

  @Test
  void theServerFillsInWhatTheAccessorsGive() {
    Forms sent = K8sJson.read(forms("'gaps':[]"), Forms.class);
    Forms stored =
        K8sJson.read(
            cluster.send("POST", collection + "/forms?dryRun=All", K8sJson.writeString(sent)).ok(),
            Forms.class);

    assertThat(stored.asMap())
        .containsEntry("policy", sent.policy())
        .containsEntry("tier", "gold")
        .containsEntry("cpu", "500m")
        .containsEntry("tuning", Map.of("threads", 4, "pinned", true));
    assertThat(stored.days()).isEqualTo(sent.days());
  }

  @Test
  void aPatchOrADiffSwitchesAUnion() {
    AppArgs args =
        AppArgs.builder()
            .editMetadata(m -> m.name("a"))
            .editSpec(s -> s.image("i").editSource(c -> c.editGit(g -> g.url("u"))))
            .build();
    cluster.send("POST", collection + "/apps", K8sJson.writeString(args)).ok();

    App patched =
        patch(
            Patches.merge(
                AppPatch.builder()
                    .editSpec(s -> s.editSource(c -> c.editS3(b -> b.bucket("b"))))
                    .build()));
    App back =
        patch(
            Patches.merge(
                patched,
                patched.toBuilder()
                    .editSpec(
                        s ->
                            s.addMirrors(URI.create("/m"))
                                .editSource(c -> c.editGit(g -> g.url("v"))))
                    .build()));

    assertThat(patched.spec().source().asMap()).containsOnlyKeys("s3");
    assertThat(back.spec().source().asMap()).containsOnlyKeys("git");
    assertThat(back.spec().mirrors()).containsExactly(URI.create("/m"));
  }

  private static App patch(PatchBody body) {
    return K8sJson.read(
        cluster
            .send("PATCH", collection + "/apps/a", "application/merge-patch+json", body.json())
            .ok(),
        App.class);
  }

  @Test
  void aRecordsParamTagsAreItsDescriptions() throws IOException {
    assertThat(crd("apps"))
        .contains("description: What to run.", "description: the image that every pod runs");
  }
}
