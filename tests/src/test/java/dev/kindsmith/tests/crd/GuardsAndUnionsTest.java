package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sList;
import dev.kindsmith.Validation;
import dev.kindsmith.annotation.AtLeastOneOf;
import dev.kindsmith.annotation.AtMostOneOf;
import dev.kindsmith.annotation.ExactlyOneOf;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.meta.v1.Condition;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.NeedsCluster;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a CRD has that nobody wrote: guards, unions as oneOf, and the limits of a condition. */
@NeedsCluster
class GuardsAndUnionsTest {
  private static final String NAME = "disks.guards.example.com";
  private static String disks;
  private static int count;

  @K8sResource(group = "guards.example.com", version = "v1")
  @K8sCrd(listKind = "AllDisksList")
  interface DiskDef {
    Optional<DiskSpecDef> spec();
  }

  @K8sOutput
  interface DiskSpecDef {
    Optional<VolumeDef> volume();

    Optional<SealDef> seal();

    @ListKeys("name")
    List<MountDef> mounts();

    List<PeerDef> peers();

    List<LinkDef> links();

    List<Condition> conditions();
  }

  @K8sOutput
  interface VolumeDef {
    Optional<String> note();

    Optional<StorageDef> storage();
  }

  @K8sOutput
  interface StorageDef {
    @Immutable
    String tier();
  }

  @K8sOutput
  @Immutable
  interface SealDef {
    int mark();
  }

  @K8sOutput
  interface MountDef {
    String name();

    Optional<SealDef> seal();
  }

  interface FiveFields {
    Optional<Integer> a();

    Optional<Integer> b();

    Optional<Integer> c();

    Optional<Integer> d();

    Optional<Integer> e();
  }

  @K8sOutput
  @ExactlyOneOf({"a", "b", "c", "d", "e"})
  interface PeerDef extends FiveFields {}

  @K8sOutput
  @AtMostOneOf({"a", "b", "c", "d", "e"})
  @AtMostOneOf({"a", "f"})
  @AtLeastOneOf({"e", "f"})
  interface LinkDef extends FiveFields {
    Optional<Integer> f();
  }

  @BeforeAll
  static void install() throws IOException {
    Cluster.get().install(GeneratedCrds.text(NAME));
    disks = "/apis/guards.example.com/v1/namespaces/" + Cluster.get().newNamespace() + "/disks";
  }

  private static Disk disk(String name, String fields) {
    return Samples.read(Disk.class, "metadata: {name: " + name + "}\n" + fields);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          spec: {volume: {storage: {tier: a}}}         | spec: {volume: {}}          | spec.volume.storage
          spec: {volume: {storage: {tier: a}}}         | spec: {}                    | spec.volume
          spec: {volume: {storage: {tier: a}}}         | ''                          | spec
          spec: {seal: {mark: 1}}                      | spec: {}                    | spec.seal
          spec: {mounts: [{name: a, seal: {mark: 1}}]} | spec: {mounts: [{name: a}]} | spec.mounts[0].seal
          spec: {mounts: [{name: a, seal: {mark: 1}}]} | spec: {}                    |
          spec: {volume: {note: a}}                    | ''                          |
          spec: {}                                     | spec: {seal: {mark: 1}}     |
          """)
  void anImmutableValueCannotGoWithItsParent(String before, String after, String refusedAt) {
    String name = "d" + count++;
    Cluster cluster = Cluster.get();
    Disk stored =
        K8sJson.read(
            cluster.send("POST", disks, K8sJson.writeString(disk(name, before))).ok(), Disk.class);
    Disk next = disk(name, after).toBuilder().metadata(stored.metadata()).build();
    List<String> expected = refusedAt == null ? List.of() : List.of(refusedAt);

    assertThat(
            cluster
                .send("PUT", disks + "/" + name, K8sJson.writeString(next))
                .json()
                .findValuesAsText("field"))
        .isEqualTo(expected);
    assertThat(Validation.checkUpdate(stored, next).violations())
        .map(Validation.Violation::path)
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          peers: [{c: 1}]             | true
          peers: [{}]                 | false
          peers: [{a: 1, e: 1}]       | false
          links: [{f: 1}]             | true
          links: [{e: 1, f: 1}]       | true
          links: [{a: 1}]             | false
          links: [{a: 1, f: 1}]       | false
          links: [{b: 1, c: 1, f: 1}] | false
          conditions: [{type: a.io/Up, status: Unknown, reason: Why, message: "", lastTransitionTime: "2024-01-01T00:00:00Z"}] | true
          conditions: [{type: Up, status: maybe, reason: Why, message: "", lastTransitionTime: "2024-01-01T00:00:00Z"}]        | false
          conditions: [{type: Up, status: Unknown, reason: "", message: "", lastTransitionTime: "2024-01-01T00:00:00Z"}]       | false
          conditions: [{type: U p, status: Unknown, reason: Why, message: "", lastTransitionTime: "2024-01-01T00:00:00Z"}]     | false
          """)
  void aServerAndTheOfflineCheckAgree(String spec, boolean isValid) {
    Disk disk = disk("dry", "spec: {" + spec + "}");

    assertThat(Cluster.get().send("POST", disks + "?dryRun=All", K8sJson.writeString(disk)).isOk())
        .isEqualTo(isValid);
    assertThat(Validation.check(disk).isValid()).isEqualTo(isValid);
  }

  @Test
  void aListOfAnyKindCanBeRead() {
    K8sList<Disk> list = K8sJson.readList(Cluster.get().send("GET", disks).ok(), Disk.class);

    assertThat(list.kind()).isEqualTo("AllDisksList");
  }
}
