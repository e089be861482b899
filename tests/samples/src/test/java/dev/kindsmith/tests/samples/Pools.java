package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.ConversionWebhook;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.operator.Versions;
import java.util.List;
import java.util.Optional;

/** A kind whose conversion maps one defaulted field to another, and an annotation to a field. */
public final class Pools {
  public static final String GROUP = "pools.example.com";
  public static final String PAUSED = "example.com/paused";

  public static final Versions<Pool> VERSIONS =
      Versions.hub(Pool.class).spoke(OldPool.class, Pools::upgraded, Pools::downgraded);

  private Pools() {}

  public static Pool upgraded(OldPool old, Pool copy) {
    Pool.Builder pool = copy.toBuilder().editSpec(spec -> spec.size(old.spec().spares() + 1));
    if (old.metadata().annotations().containsKey(PAUSED)) {
      pool.editSpec(spec -> spec.paused(true)).editMetadata(meta -> meta.removeAnnotations(PAUSED));
    }
    return pool.build();
  }

  public static OldPool downgraded(Pool now, OldPool copy) {
    OldPool.Builder old = copy.toBuilder().editSpec(spec -> spec.spares(now.spec().size() - 1));
    if (now.spec().paused().orElse(false)) {
      old.editMetadata(meta -> meta.putAnnotations(PAUSED, "true"));
    }
    if (!now.spec().lanes().isEmpty()) {
      old.editSpec(spec -> spec.lanes(now.spec().lanes().stream().map(Pools::oldLane).toList()));
    }
    return old.build();
  }

  private static OldLane oldLane(Lane lane) {
    return OldLane.builder()
        .name(lane.name())
        .width(lane.pinned().or(lane::preferred).or(lane::width).orElse(null))
        .build();
  }

  @K8sResource(group = GROUP, version = "v1")
  @K8sCrd(
      versions = OldPoolDef.class,
      conversion = @ConversionWebhook(service = "pools", namespace = "ops"))
  public interface PoolDef {
    PoolSpecDef spec();
  }

  @K8sOutput
  public interface PoolSpecDef {
    @Default("1")
    int size();

    Optional<Boolean> paused();

    Optional<String> note();

    @ListKeys("name")
    List<LaneDef> lanes();
  }

  /** Either of the two last numbers decides the width that the old version shows. */
  @K8sOutput
  public interface LaneDef {
    String name();

    Optional<String> color();

    Optional<Integer> width();

    Optional<Integer> pinned();

    Optional<Integer> preferred();
  }

  @K8sResource(group = GROUP, version = "v1beta1", kind = "Pool")
  public interface OldPoolDef {
    OldPoolSpecDef spec();
  }

  @K8sOutput
  public interface OldPoolSpecDef {
    @Default("0")
    int spares();

    Optional<String> note();

    @ListKeys("name")
    List<OldLaneDef> lanes();
  }

  @K8sOutput
  public interface OldLaneDef {
    String name();

    Optional<Integer> width();
  }
}
