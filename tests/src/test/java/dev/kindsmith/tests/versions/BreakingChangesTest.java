package dev.kindsmith.tests.versions;

import static dev.kindsmith.tests.versions.CrdEdit.KIND_LINE;
import static dev.kindsmith.tests.versions.CrdEdit.MEMBER_LINE;
import static dev.kindsmith.tests.versions.CrdEdit.SPEC_LINE;
import static dev.kindsmith.tests.versions.CrdEdit.ofKind;
import static dev.kindsmith.tests.versions.CrdEdit.ofMembers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Cluster.Response;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.TestCompiler;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each rule of the baseline check: the error that it gives, and the harm on a real server. */
class BreakingChangesTest {
  private static final String MERGE = "application/merge-patch+json";
  private static final String APPLY = "application/apply-patch+yaml";

  /** A request that shows no harm under the old CRD, and the harm under the new one. */
  private record Probe(Function<Site, Response> request, Predicate<Response> isHarm) {}

  /** With no probe, the harm is that a server refuses the new CRD. */
  private record Case(CrdEdit edit, int line, String words, String stored, Probe probe) {}

  private record Site(Cluster cluster, String group) {
    String objects(String version) {
      return "/apis/" + group + "/" + version + "/namespaces/default/boxes";
    }

    Response get(String suffix) {
      return cluster.send("GET", objects("v1") + suffix);
    }

    Response create(String name, String spec, String query) {
      return cluster.send("POST", objects("v1") + query, object(name, spec));
    }

    Response apply(String spec) {
      return cluster.send(
          "PATCH", objects("v1") + "/a?dryRun=All&fieldManager=other", APPLY, object("a", spec));
    }

    Response patch(String json) {
      return cluster.send("PATCH", objects("v1") + "/a?dryRun=All", MERGE, json.replace('\'', '"'));
    }

    private String object(String name, String spec) {
      return "{'apiVersion':'%s/v1','kind':'Box','metadata':{'name':'%s'},'spec':{%s}}"
          .formatted(group, name, spec)
          .replace('\'', '"');
    }
  }

  private static final Probe SIBLING_REFUSED =
      new Probe(site -> site.patch("{'spec':{'note':'n'}}"), answer -> answer.code() == 422);

  private static final List<Case> CASES =
      List.of(
          new Case(
              ofMembers("Removed", "«Optional<String> x();¦»"),
              SPEC_LINE,
              "spec.x in v1 was removed. Stored objects lose",
              "'x':'v'",
              vanishes("/spec/x")),
          member(
              "Retyped",
              "Optional<«String¦Integer»> x();",
              "has the type integer, which was string",
              "'x':'v'",
              new Probe(site -> site.apply("'note':'n'"), answer -> answer.code() == 500)),
          member(
              "Widened",
              "Optional<«Integer¦IntOrString»> x();",
              "has the type integer or string, which was integer. Clients",
              "",
              new Probe(site -> site.patch("{'spec':{'x':'text'}}"), Response::isOk)),
          member(
              "Required", "«Optional<String>¦String» x();", "is now required", "", SIBLING_REFUSED),
          member("Added", "«¦String x();»", "is now required", "", SIBLING_REFUSED),
          limit("Least", "@Minimum(«1¦2») int x();", "has the minimum 2, which was 1", "1"),
          limit("Most", "«¦@Maximum(5)» int x();", "has the maximum 5, which was 2147483647", "6"),
          limit(
              "Narrowed",
              "«@Minimum(0) long¦@Minimum(0) int» x();",
              "has the new maximum 2147483647",
              "3000000000"),
          limit(
              "Shorter",
              "@Size(max = «3¦2») String x();",
              "has the maxLength 2, which was 3",
              "'abc'"),
          limit("Fewer", "«¦@Size(min = 2)» List<String> x();", "has the new minItems 2", "['a']"),
          limit(
              "Keys",
              "«¦@Size(max = 1)» Map<String, String> x();",
              "has the new maxProperties 1",
              "{'a':'','b':''}"),
          limit(
              "Choice",
              "ChoiceMode x(); } enum ChoiceMode { A«, B¦» ",
              "no longer allows [\"B\"]",
              "'B'"),
          limit(
              "Closed",
              "«String¦ClosedMode» x(); } enum ClosedMode { A ",
              "now allows only [\"A\"]",
              "'B'"),
          limit(
              "Matching",
              "@Pattern(\"^«[ab]¦a»$\") String x();",
              "has the pattern ^a$, which was ^[ab]$",
              "'b'"),
          limit(
              "Formatted",
              "«¦@Format(\"uuid\")» String x();",
              "must now have the format uuid",
              "'b'"),
          limit("Amount", "«IntOrString¦Quantity» x();", "must now be a quantity", "'b'"),
          limit(
              "Ruled",
              "@Rule(\"self > «0¦1»\") int x();",
              "has the new or changed rule \"self > 1\"",
              "1"),
          limit(
              "Unique",
              "«¦@ListSet» List<String> x();",
              "has the list type set, but had the list type atomic",
              "['a','a']"),
          member(
              "Frozen",
              "«¦@Immutable» int x();",
              "has the new or changed rule \"self == oldSelf\"",
              "'x':1",
              new Probe(site -> site.patch("{'spec':{'x':2}}"), answer -> answer.code() == 422)),
          new Case(
              new CrdEdit("Parent", "", "", "", "«¦@Rule(\"self.x > 1\")»", "int x();"),
              SPEC_LINE,
              "spec in v1 has the new or changed rule",
              "'x':1",
              SIBLING_REFUSED),
          new Case(
              new CrdEdit(
                  "Typed", "", "", "", "@PreserveUnknownFields", "«¦Optional<Integer> x();»"),
              MEMBER_LINE,
              "spec.x in v1 has the type integer, which was any",
              "'x':'30s'",
              new Probe(site -> site.apply("'note':'n'"), answer -> answer.code() == 500)),
          new Case(
              new CrdEdit(
                  "Crowded",
                  "",
                  "",
                  "",
                  "@Size(max = 2)",
                  "Optional<String> y(); «¦@Default(\"1\") Optional<Integer> x();»"),
              MEMBER_LINE,
              "spec.x in v1 is new and has a default",
              "'y':'v','note':'m'",
              SIBLING_REFUSED),
          new Case(
              new CrdEdit(
                  "Textual",
                  "",
                  "",
                  "",
                  "@Rule(\"string(self.x) == '60s'\")",
                  "«K8sDuration¦String» x();"),
              MEMBER_LINE,
              "spec.x in v1 is no longer a duration",
              "'x':'1m'",
              SIBLING_REFUSED),
          new Case(
              new CrdEdit(
                  "Scaled",
                  "",
                  "",
                  "«¦@CrdVersion(scale = @Scale(statusReplicas = \".status.count\"))»",
                  "",
                  "Optional<Integer> replicas();"),
              MEMBER_LINE,
              "spec.replicas in v1 is now behind the scale subresource",
              "'replicas':-1",
              SIBLING_REFUSED),
          member(
              "Defaulted",
              "«¦@Default(\"1\")» Optional<Integer> x();",
              "has a new default",
              "",
              new Probe(
                  site -> site.get("/a"), answer -> answer.json().at("/spec/x").asInt() == 1)),
          member(
              "Redefaulted",
              "@Default(\"«1¦2»\") Optional<Integer> x();",
              "has another default",
              "",
              new Probe(
                  site -> site.create("b", "", "?dryRun=All"),
                  answer -> answer.json().at("/spec/x").asInt() == 2)),
          member(
              "NotNull",
              "«@AllowNull¦» Optional<String> x();",
              "is no longer nullable",
              "'x':null",
              vanishes("/spec/x")),
          member(
              "Pruned",
              "«@PreserveUnknownFields¦» Optional<$NStatusDef> x();",
              "no longer keeps keys",
              "'x':{'k':1}",
              vanishes("/spec/x/k")),
          member(
              "Whole",
              "«@ListKeys(\"name\")¦» List<$NItemDef> x();",
              "has the list type atomic, but had the list type map",
              "'x':[{'name':'a','zone':'z'}]",
              conflicts("[{'name':'b','zone':'z'}]")),
          member(
              "Rekeyed",
              "@ListKeys(\"«name¦zone»\") List<$NItemDef> x();",
              "has the list type map with the keys [zone]",
              "'x':[{'name':'a','zone':'z'}]",
              conflicts("[{'name':'b','zone':'z'}]")),
          member(
              "Lumped",
              "«¦@Atomic» Map<String, String> x();",
              "has the map type atomic, but had the map type granular",
              "'x':{'a':'1'}",
              conflicts("{'b':'2'}")),
          kind(
              ofKind("Scoped", "«¦, namespaced = false»", "", ""),
              "the CRD's scope is Cluster, but was Namespaced",
              null),
          kind(
              ofKind("Dropped", "", "«, versions = $NOldDef.class¦»", ""),
              "the CRD's versions.v1beta1 was removed. Clients",
              gone(site -> site.cluster.send("GET", site.objects("v1beta1")))),
          kind(
              ofKind("Unserved", "", ", versions = $NOldDef.class", ""),
              "the CRD's versions.v1beta1 is no longer served",
              gone(site -> site.cluster.send("GET", site.objects("v1beta1")))),
          kind(
              ofKind("Joined", "", "", "«¦@CrdVersion(statusSubresource = false)»"),
              "subresources.status in v1 was removed",
              gone(site -> site.get("/a/status"))),
          kind(
              ofKind("Split", "", "", "«@CrdVersion(statusSubresource = false)¦»"),
              "subresources.status in v1 is new",
              new Probe(
                  site -> site.patch("{'status':{'replicas':1}}"),
                  answer -> answer.isOk() && !answer.json().has("status"))),
          kind(
              ofKind("Unscaled", "", "", "«@CrdVersion(scale = @Scale)¦»"),
              "subresources.scale in v1 was removed",
              gone(site -> site.get("/a/scale"))),
          kind(
              ofKind("Unselected", "", "", "«@CrdVersion(selectableFields = \".spec.note\")¦»"),
              "selectableFields in v1 no longer has [\".spec.note\"]",
              new Probe(
                  site -> site.get("?fieldSelector=spec.note%3Dn"),
                  answer -> answer.code() == 400)),
          kind(
              ofKind("Unabridged", "", "«, shortNames = \"bxx\"¦»", ""),
              "the CRD's names.shortNames no longer has [\"bxx\"]",
              new Probe(
                  site -> site.cluster.send("GET", "/apis/" + site.group + "/v1"),
                  answer -> answer.isOk() && !answer.body().contains("bxx"))));

  private static final List<CrdEdit> EDITS = CASES.stream().map(Case::edit).toList();

  @TempDir static Path baselines;
  private static Compiled released;

  private static Case member(
      String name, String members, String words, String stored, Probe probe) {
    return new Case(ofMembers(name, members), MEMBER_LINE, "spec.x in v1 " + words, stored, probe);
  }

  private static Case limit(String name, String members, String words, String value) {
    String spec = "'x':" + value;
    return member(
        name,
        members,
        words,
        spec,
        new Probe(site -> site.create("b", spec, "?dryRun=All"), answer -> answer.code() == 422));
  }

  private static Case kind(CrdEdit edit, String words, Probe probe) {
    return new Case(edit, KIND_LINE, words, "'replicas':1", probe);
  }

  private static Probe vanishes(String pointer) {
    return new Probe(
        site -> site.get("/a"),
        answer -> answer.isOk() && answer.json().at(pointer).isMissingNode());
  }

  /** Another writer's entries used to be merged in. Now they conflict, or replace what is there. */
  private static Probe conflicts(String value) {
    return new Probe(
        site -> site.apply("'x':" + value),
        answer ->
            answer.code() == 409 || (answer.isOk() && answer.json().at("/spec/x").size() == 1));
  }

  private static Probe gone(Function<Site, Response> request) {
    return new Probe(request, answer -> answer.code() == 404);
  }

  @BeforeAll
  static void release() {
    released = Javac.INSTANCE.compile(CrdEdit.sources(EDITS, CrdEdit.Stage.RELEASED));
    assertThat(released.errors()).isEmpty();
    EDITS.forEach(
        edit -> Folders.write(baselines.resolve(edit.name() + ".yaml"), edit.crdIn(released)));
  }

  @OnEachCompiler
  void eachEditIsOneErrorOnWhatCausesIt(TestCompiler compiler) {
    List<Compiled.Message> errors =
        compiler
            .compile(
                CrdEdit.sources(EDITS, CrdEdit.Stage.CHECKED),
                "-Akindsmith.importRoot=" + baselines)
            .taggedErrors();
    assertSoftly(
        softly -> {
          for (Case each : CASES) {
            softly
                .assertThat(
                    errors.stream()
                        .filter(error -> error.file().equals(each.edit.file()))
                        .map(error -> error.line() + " " + error.text()))
                .as(each.edit.name())
                .hasSize(1)
                .allMatch(
                    error ->
                        error.startsWith(
                            each.line
                                + " [KindsmithBreaking] Compared with the baseline, "
                                + each.words));
          }
        });
  }

  @Test
  void eachEditDoesHarmOnAServer() {
    Cluster cluster = Cluster.get();
    Compiled edited = Javac.INSTANCE.compile(CrdEdit.sources(EDITS, CrdEdit.Stage.EDITED));
    install(cluster, EDITS.stream().map(edit -> edit.crdIn(released))).ok();
    for (Case each : CASES) {
      Site site = new Site(cluster, each.edit.group());
      Cluster.await(site.group, () -> site.get("").isOk());
    }
    // A server holds each create for two seconds while its CRD is new, so they are sent together.
    CASES.stream()
        .map(
            each ->
                CompletableFuture.supplyAsync(
                    () -> new Site(cluster, each.edit.group()).create("a", each.stored, ""),
                    task -> new Thread(task).start()))
        .toList()
        .forEach(created -> created.join().ok());
    List<Case> probed = CASES.stream().filter(each -> each.probe != null).toList();
    for (Case each : probed) {
      Response answer = each.probe.request.apply(new Site(cluster, each.edit.group()));
      assertThat(each.probe.isHarm.test(answer)).as("%s: %s", each.edit.name(), answer).isFalse();
    }

    install(cluster, probed.stream().map(each -> each.edit.crdIn(edited))).ok();

    for (Case each : CASES) {
      Site site = new Site(cluster, each.edit.group());
      if (each.probe == null) {
        assertThat(install(cluster, Stream.of(each.edit.crdIn(edited))).output())
            .contains("field is immutable");
      } else {
        Cluster.await(
            "the harm of " + each.edit.name(),
            () -> each.probe.isHarm.test(each.probe.request.apply(site)));
      }
    }
    String stored = EDITS.get(0).crdIn(edited);
    assertThat(install(cluster, Stream.of(stored.replace("name: v1", "name: v2"))).output())
        .contains("status.storedVersions[0]");
    assertThat(install(cluster, Stream.of(stored.replace("kind: Box\n", "kind: Crate\n"))).output())
        .contains("spec.names.kind", "field is immutable");
  }

  private static Cluster.Exit install(Cluster cluster, Stream<String> crds) {
    return cluster.kubectlWithInput(
        crds.collect(Collectors.joining("---\n")), "apply", "--server-side", "-f", "-");
  }
}
