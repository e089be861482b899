package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.Time;
import dev.kindsmith.Validation;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.support.Cluster;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Updates, stored forms and metadata, without {@code kindsmith-cel}. */
class AdmissionTest {
  @K8sOutput
  @K8sPatch
  interface LeaseTermsDef {
    @Immutable
    Optional<Time> since();

    @Immutable
    @ListSet
    List<String> holders();

    @Minimum(1)
    @Default("30")
    @Rule("self >= oldSelf")
    Optional<Integer> seconds();

    Optional<LeaseTermsDef> next();
  }

  private static LeaseTerms terms(String yaml) {
    return LeaseTerms.fromMap(
        Trees.object(
            Documents.read(("{" + yaml + "}").getBytes(StandardCharsets.UTF_8)).get(0).value()));
  }

  @Test
  void anImmutableFieldIsHeldByItsValueAndOtherRulesAreListed() {
    LeaseTerms before = terms("since: '2030-01-01T01:00:00+01:00', holders: [a, b]");

    Validation same =
        Validation.checkUpdate(before, terms("since: '2030-01-01T00:00:00Z', holders: [b, a]"));
    assertThat(same.violations()).isEmpty();
    assertThat(same.uncheckedRules()).containsExactly("seconds: self >= oldSelf");
    assertThat(Validation.checkUpdate(before, terms("holders: [a]").toArgs()).violations())
        .map(Object::toString)
        .containsExactly("since: is immutable", "holders: is immutable");
    assertThat(Validation.checkUpdate(terms(""), before).violations()).isEmpty();
  }

  @Test
  void anInvalidValueMayStayButNotChange() {
    assertThat(
            Validation.checkUpdate(terms("seconds: 0"), terms("seconds: 0, holders: [a]"))
                .violations())
        .isEmpty();
    LeaseTerms before = terms("seconds: 0");
    LeaseTerms after = terms("seconds: -1");
    Validation result = Validation.checkUpdate(before, after);
    assertThat(result.violations())
        .map(Object::toString)
        .containsExactly("seconds: must be at least 1");
  }

  @Test
  void aNestedOutputIsCheckedAndDefaulted() {
    assertThat(Validation.check(terms("seconds: 0")).violations())
        .map(Object::toString)
        .containsExactly("seconds: must be at least 1");
    assertThat(Defaults.apply(terms("other: 1, next: {seconds: null}")))
        .isEqualTo(terms("seconds: 30, next: {seconds: 30}"));
  }

  @Test
  void theDeepestObjectThatCanBeReadCanBeChecked() {
    String json = "{\"next\":".repeat(998) + "{\"seconds\":0}" + "}".repeat(998);
    LeaseTerms deep = K8sJson.read(json, LeaseTerms.class);

    assertThat(Validation.check(deep).violations()).hasSize(1);
    assertThat(Validation.checkUpdate(deep, deep).violations()).isEmpty();
    assertThat(Defaults.apply(deep).seconds()).contains(30);
  }

  @Test
  void whatHasNoAnswerIsRefused() {
    assertThatThrownBy(() -> Validation.check(LeaseTermsPatch.builder().build()))
        .hasMessageContaining("is a patch");
    assertThatThrownBy(() -> Validation.check("text")).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Validation.checkUpdate(terms(""), Fleet.fromMap(Map.of())))
        .hasMessageContaining("keeps its type");
  }

  @Test
  void builtInObjectsGetTheServersVerdict() {
    String role = "rbac.authorization.k8s.io/v1 Role ";
    String service = "v1 Service spec: {ports: [{port: 80, targetPort: %d}]}, metadata: {name: %s}";
    String map = "v1 ConfigMap metadata: ";
    String template =
        "v1 PodTemplate metadata: {name: a}, template: {metadata: {labels: {a: '%s'}}, spec: {containers: [{name: a, image: a}]}}";
    String owner = "{apiVersion: v1, kind: Pod, name: a, uid: %s, controller: true}";
    List<String> valid =
        List.of(
            map
                + "{name: a.b-c, labels: {example.com/A_b: '', b: A.b}, annotations: {Example.com/a: any text}, finalizers: [example.com/a, orphan]}",
            map + "{generateName: a-}",
            role + "metadata: {name: 'system:My_App', finalizers: [example.com/a]}",
            "v1 Secret metadata: {name: a}, data: {k: \"aG\\nk=\\n\", e: ''}",
            "v1 LimitRange metadata: {name: a}, spec: {limits: [{type: Container, max: {cpu: ' 1'}}]}",
            service.formatted(8080, "web"),
            template.formatted("b"));
    List<String> invalid =
        List.of(
            map + "{name: My_App}",
            map + "{name: " + "a".repeat(254) + "}",
            map + "{generateName: A-}",
            map + "{name: a, labels: {a b: c}}",
            map + "{name: a, labels: {a: " + "b".repeat(64) + "}}",
            map + "{name: a, annotations: {a/b/c: d}}",
            map + "{name: a, annotations: {a: " + "é".repeat(131_072) + "}}",
            map + "{name: a, finalizers: [cleanup]}",
            map + "{name: a, finalizers: [orphan, foregroundDeletion]}",
            map
                + "{name: a, ownerReferences: ["
                + owner.formatted("a")
                + ", "
                + owner.formatted("b")
                + "]}",
            map + "{name: a, ownerReferences: [" + owner.formatted("''") + "]}",
            role + "metadata: {name: a%b}",
            service.formatted(8080, "a.b"),
            service.formatted(4_294_967_376L, "web"),
            "coordination.k8s.io/v1 Lease metadata: {name: a}, spec: {renewTime: '2024-02-29t10:00:00.000000Z'}",
            template.formatted("b c"));
    String namespace = Cluster.get().newNamespace();

    for (String row : Stream.concat(valid.stream(), invalid.stream()).toList()) {
      String[] parts = row.split(" ", 3);
      String json =
          GeneratedCrds.tree(
                  "{apiVersion: " + parts[0] + ", kind: " + parts[1] + ", " + parts[2] + "}")
              .toString();
      K8sObject object = Manifests.reader(Kinds.ALL).parse(json).get(0);
      String path =
          (parts[0].equals("v1") ? "/api/" : "/apis/")
              + parts[0]
              + "/namespaces/"
              + namespace
              + "/"
              + parts[1].toLowerCase(Locale.ROOT)
              + "s?dryRun=All";
      String shown = row.substring(0, Math.min(row.length(), 150));

      assertThat(Cluster.get().send("POST", path, json).isOk())
          .as(shown)
          .isEqualTo(valid.contains(row));
      assertThat(Validation.check(object).isValid()).as(shown).isEqualTo(valid.contains(row));
    }
  }
}
