package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.Time;
import dev.kindsmith.kubernetes.core.v1.PodSpec;
import dev.kindsmith.tests.importing.plain.Kinds;
import dev.kindsmith.tests.importing.plain.coldstore.v1.Backup;
import dev.kindsmith.tests.importing.plain.coldstore.v1.BackupArgs;
import dev.kindsmith.tests.importing.plain.coldstore.v1.BackupSpec;
import dev.kindsmith.tests.importing.plain.coldstore.v1.BackupSpecArgs;
import dev.kindsmith.tests.importing.tuned.storage.v1.RetentionPolicy;
import org.junit.jupiter.api.Test;

/** Uses classes that this module's own build imported from src/test/resources. */
class ImportedClassesTest {
  private static final String BACKUP =
      """
      apiVersion: cold-store.example.com/v1
      kind: Backup
      metadata: {name: nightly}
      spec:
        schedule: 0 3 * * *
        default: true
        retention: {days: 7}
        template: {spec: {containers: [{name: copy}]}}
      status: {lastRun: "2026-01-01T03:00:00Z"}
      """;

  @Test
  void buildsAnObjectWithoutWritingDefaults() {
    BackupArgs backup =
        BackupArgs.builder()
            .editMetadata(metadata -> metadata.name("nightly"))
            .editSpec(spec -> spec.schedule("0 3 * * *").editRetention(keep -> keep.days(7)))
            .build();

    assertThat(K8sJson.writeString(backup))
        .isEqualTo(
            "{\"apiVersion\":\"cold-store.example.com/v1\",\"kind\":\"Backup\",\"metadata\":{\"name\":\"nightly\"},"
                + "\"spec\":{\"schedule\":\"0 3 * * *\",\"retention\":{\"days\":7}}}");
  }

  @Test
  void demandsRequiredFields() {
    assertThatThrownBy(() -> BackupSpecArgs.builder().mode(BackupSpec.MODE_FULL).build())
        .isInstanceOf(MissingFieldException.class)
        .hasMessageContaining("schedule");
  }

  @Test
  void leavesTheStatusSubresourceOutOfArgs() {
    Backup backup = (Backup) Manifests.reader(Kinds.ALL).parse(BACKUP).get(0);

    assertThat(backup.status().orElseThrow().lastRun())
        .contains(Time.parse("2026-01-01T03:00:00Z"));
    assertThat(backup.toArgs().asMap()).containsOnlyKeys("apiVersion", "kind", "metadata", "spec");
  }

  @Test
  void optionsRenameAndReuse() {
    var backup =
        (dev.kindsmith.tests.importing.tuned.storage.v1.Backup)
            Manifests.reader(dev.kindsmith.tests.importing.tuned.Kinds.ALL).parse(BACKUP).get(0);
    var spec = backup.spec().orElseThrow();
    PodSpec pod = spec.template().orElseThrow().spec().orElseThrow();

    assertThat(spec.isDefault()).contains(true);
    assertThat(spec.retention()).contains(RetentionPolicy.builder().days(7).build());
    assertThat(pod.containers().get(0).name()).isEqualTo("copy");
  }
}
