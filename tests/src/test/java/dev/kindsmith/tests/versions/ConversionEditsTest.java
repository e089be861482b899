package dev.kindsmith.tests.versions;

import static dev.kindsmith.tests.samples.Pools.PAUSED;
import static dev.kindsmith.tests.samples.Pools.VERSIONS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.operator.Versions;
import dev.kindsmith.tests.samples.Lane;
import dev.kindsmith.tests.samples.OldPool;
import dev.kindsmith.tests.samples.Pool;
import dev.kindsmith.tests.samples.Pools;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Conversions of objects that lack defaults, lose labels, or were edited in many places. */
class ConversionEditsTest {
  private static OldPool old(String metadata, String spec) {
    return Samples.read(
        OldPool.class, "metadata: {name: a, %s}\nspec: {%s}".formatted(metadata, spec));
  }

  @Test
  void aFunctionSeesTheDefaultsThatItsObjectLacks() {
    OldPool partial = old("", "note: x");
    Pool converted = VERSIONS.convert(partial, Pool.class);

    assertThat(converted.spec().asMap()).isEqualTo(Map.of("note", "x", "size", 1));
    assertThat(VERSIONS.convert(converted, OldPool.class)).isEqualTo(partial);
    assertThat(VERSIONS.convert(old("", "spares: 0"), Pool.class).metadata().annotations())
        .isEmpty();
  }

  @Test
  void anAnnotationCanBePromotedToAField() {
    OldPool paused = old("annotations: {" + PAUSED + ": 'true'}", "spares: 1");
    Pool hub = VERSIONS.convert(paused, Pool.class);
    Pool resumed = hub.toBuilder().editSpec(spec -> spec.paused(null)).build();

    assertThat(hub.spec().paused()).contains(true);
    assertThat(hub.metadata().annotations()).isEmpty();
    assertThat(VERSIONS.convert(hub, OldPool.class)).isEqualTo(paused);
    assertThat(VERSIONS.convert(resumed, OldPool.class).metadata().annotations()).isEmpty();
  }

  @Test
  void aLabelThatAFunctionRemovesReturnsBesideOneThatWasAddedMeanwhile() {
    Versions<Pool> versions =
        Versions.hub(Pool.class)
            .spoke(
                OldPool.class,
                (old, copy) -> copy.toBuilder().editMetadata(m -> m.removeLabels("legacy")).build(),
                (now, copy) -> copy);
    OldPool labelled = old("labels: {legacy: x}", "spares: 0");
    Pool hub = versions.convert(labelled, Pool.class);
    Pool edited = hub.toBuilder().editMetadata(m -> m.putLabels("team", "a")).build();

    assertThat(hub.metadata().labels()).isEmpty();
    assertThat(versions.convert(hub, OldPool.class)).isEqualTo(labelled);
    assertThat(versions.convert(edited, OldPool.class).metadata().labels())
        .isEqualTo(Map.of("legacy", "x", "team", "a"));
  }

  @Test
  void aFunctionThatBuildsItsResultAfreshRemovesNoLabel() {
    Versions<Pool> versions =
        Versions.hub(Pool.class)
            .spoke(
                OldPool.class,
                (old, copy) ->
                    Pool.builder()
                        .spec(copy.spec())
                        .editMetadata(m -> m.putLabels("b", "2"))
                        .build(),
                (now, copy) -> copy);

    assertThat(versions.convert(old("labels: {a: x}", "spares: 0"), Pool.class).metadata().labels())
        .isEqualTo(Map.of("a", "x", "b", "2"));
  }

  @Test
  void manyEditsThatContradictRememberedValuesTakeFewTrialsAndSpareTheRest() {
    int count = 1200;
    List<Lane> lanes =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    Lane.builder().name("l" + i).width(1).color("c").pinned(1).preferred(1).build())
            .toList();
    Pool pool = Pool.builder().editSpec(spec -> spec.size(2).lanes(lanes)).build();
    OldPool.Builder edited = VERSIONS.convert(pool, OldPool.class).toBuilder();
    IntStream.range(0, count)
        .filter(i -> i % 3 != 0)
        .forEach(i -> edited.editSpec(spec -> spec.editLanes(i, lane -> lane.width(7))));
    AtomicInteger calls = new AtomicInteger();
    Versions<Pool> counted =
        Versions.hub(Pool.class)
            .spoke(
                OldPool.class,
                Pools::upgraded,
                (now, copy) -> {
                  calls.incrementAndGet();
                  return Pools.downgraded(now, copy);
                });

    List<Lane> result = counted.convert(edited.build(), Pool.class).spec().lanes();

    assertThat(calls.get()).isLessThan(60);
    for (int i = 0; i < count; i++) {
      assertThat(result.get(i))
          .isEqualTo(
              i % 3 == 0 ? lanes.get(i) : Lane.builder().name("l" + i).color("c").width(7).build());
    }
  }
}
