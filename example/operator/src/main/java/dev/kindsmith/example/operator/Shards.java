package dev.kindsmith.example.operator;

import dev.kindsmith.Patches;
import dev.kindsmith.josdk.Dependents;
import dev.kindsmith.josdk.OwnedResources;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetArgs;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetSpecArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaimArgs;
import dev.kindsmith.kubernetes.core.v1.PodSpecArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpecArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretKeySelectorArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A StatefulSet for each shard. Its first pod is the primary, and the others copy from it. */
final class Shards extends OwnedResources<StatefulSet, Database> {
  static final int PORT = 6379;

  @Override
  protected List<StatefulSetArgs> desired(Database database, Context<?> context) {
    Optional<Secret> password = Dependents.get(context, UsersPassword.class);
    return IntStream.range(0, database.spec().shards().orElseThrow())
        .mapToObj(shard -> shard(database, shard, password))
        .toList();
  }

  private static StatefulSetArgs shard(Database database, int shard, Optional<Secret> password) {
    return StatefulSetArgs.builder()
        .editMetadata(m -> m.name(Names.of(database, shard)).labels(Names.labels(database, shard)))
        .spec(
            StatefulSetSpecArgs.builder()
                .serviceName(Names.of(database))
                .replicas(database.spec().servers())
                .editSelector(s -> s.matchLabels(Names.labels(database, shard)))
                .template(pod(database, shard, password))
                .addVolumeClaimTemplates(volume(database))
                .build())
        .build();
  }

  private static PodTemplateSpecArgs pod(Database database, int shard, Optional<Secret> password) {
    PodTemplateSpecArgs own =
        PodTemplateSpecArgs.builder()
            .spec(PodSpecArgs.builder().addContainers(server(database, shard)).build())
            .build();
    PodTemplateSpecArgs overridden =
        database.spec().podTemplate().map(patch -> Patches.overlay(own, patch)).orElse(own);
    // These come last, so that no override can take a pod out of its selector.
    return overridden.toBuilder()
        .editMetadata(
            m -> {
              Names.labels(database, shard).forEach(m::putLabels);
              // A change to the user's Secret changes the template, which restarts the servers.
              password
                  .flatMap(secret -> secret.metadata().resourceVersion())
                  .ifPresent(version -> m.putAnnotations("operator.example.com/password", version));
            })
        .build();
  }

  private static ContainerArgs server(Database database, int shard) {
    SecretKeySelectorArgs password =
        SecretKeySelectorArgs.builder()
            .name(database.spec().passwordSecret().orElse(Names.of(database)))
            .key(Password.KEY)
            .build();
    return ContainerArgs.builder()
        .name("valkey")
        .image("valkey/valkey:" + database.spec().version())
        .addAllCommand("sh", "-c", startScript(shard))
        .putEnv("DATABASE", e -> e.value(Names.of(database)))
        .putEnv("PASSWORD", e -> e.editValueFrom(from -> from.secretKeyRef(password)))
        .putPorts(PORT, port -> port.name("valkey"))
        .putVolumeMounts("/data", mount -> mount.name("data"))
        .editReadinessProbe(probe -> probe.editTcpSocket(tcp -> tcp.port(PORT)))
        .build();
  }

  /** The password goes in on standard input, so that no list of processes shows it. */
  private static String startScript(int shard) {
    return """
      exec valkey-server - <<END
      dir /data
      appendonly yes
      requirepass "$PASSWORD"
      masterauth "$PASSWORD"
      $([ "$HOSTNAME" = "%1$s-0" ] || echo "replicaof %1$s-0.$DATABASE %2$d")
      END
      """
        .formatted("$DATABASE" + Names.suffix(shard), PORT);
  }

  private static PersistentVolumeClaimArgs volume(Database database) {
    return PersistentVolumeClaimArgs.builder()
        .editMetadata(m -> m.name("data"))
        .editSpec(
            s ->
                s.addAllAccessModes("ReadWriteOnce")
                    .editResources(r -> r.putRequests("storage", database.spec().storage())))
        .build();
  }
}
