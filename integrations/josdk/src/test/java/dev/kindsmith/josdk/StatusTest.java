package dev.kindsmith.josdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Patches;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.operator.Conditions;
import dev.kindsmith.tests.samples.Samples;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A status write beside other writers. */
class StatusTest extends SiteTests {
  /** Sets its own condition, has one stuck entry for each name, and obeys the note. */
  static final class Reporting extends SiteReconciler {
    @Override
    protected Site reconcile(Site site, Context<SitePrimary> context) {
      if (site.spec().note().equals(Optional.of("clear"))) {
        return site.toBuilder().status((SiteStatus) null).build();
      }
      Map<String, String> stuck = new TreeMap<>();
      site.spec().names().forEach(name -> stuck.put(name, "waiting"));
      Conditions conditions = Conditions.of(site).remove("Stalled").set("Ready", true, "Up", "");
      return super.reconcile(site, context).toBuilder()
          .editStatus(s -> s.stuck(stuck).conditions(conditions.toList()))
          .build();
    }
  }

  private static SitePatch conditions(String... typesAndReasons) {
    return Samples.read(
        SitePatch.class,
        Stream.of(typesAndReasons)
            .map(text -> text.split("=", -1))
            .map(
                parts ->
                    "{type: %s, reason: %s, status: 'True', message: '', lastTransitionTime: '2025-01-01T00:00:00Z'}"
                        .formatted(parts[0], parts[1]))
            .collect(Collectors.joining(",", "metadata: {name: s}\nstatus: {conditions: [", "]}")));
  }

  private List<String> types() {
    return Conditions.of(site()).toList().stream().map(each -> each.type()).sorted().toList();
  }

  private void assertTheSaverIsFree() {
    all(Site.class).applyStatus(conditions("Saved=Done", "Copied=Done"), "saver");
    all(Site.class).applyStatus(conditions("Saved=Again"), "saver");
    assertThat(types()).containsExactly("Ready", "Saved");
  }

  @OnBothServers
  void anotherControllersConditionsStayItsOwn(Server server) {
    use(server);
    put("");
    all(Site.class).applyStatus(conditions("Saved=Busy", "Copied=Busy"), "saver");
    start(new Reporting());

    reconciled("");

    assertThat(types()).containsExactly("Copied", "Ready", "Saved");
    assertTheSaverIsFree();
  }

  @OnBothServers
  void soDoThoseThatItAddsLaterAndItCanGiveThemAllUp(Server server) {
    use(server);
    start(new Reporting());
    reconciled("");
    all(Site.class).applyStatus(conditions("Saved=Busy"), "saver");
    reconciled("names: [a]");

    assertTheSaverIsFree();
    all(Site.class).applyStatus(Samples.read(SitePatch.class, "metadata: {name: s}"), "saver");
    assertThat(types()).containsExactly("Ready");
  }

  @OnBothServers
  void whatKindsmith1CameToShareIsGivenBackWithItsValues(Server server) {
    use(server);
    put("");
    all(Site.class).applyStatus(conditions("Saved=Busy", "Copied=Busy"), "saver");
    all(Site.class)
        .force()
        .applyStatus(conditions("Saved=Busy", "Copied=Busy", "Ready=Up"), MANAGER);
    assertThatThrownBy(this::assertTheSaverIsFree)
        .isInstanceOf(StatusException.ApplyConflict.class);
    start(new Reporting());

    reconciled("");

    assertThat(types()).containsExactly("Copied", "Ready", "Saved");
    assertTheSaverIsFree();
  }

  @OnBothServers
  void whatTheReconcilerRemovesGoesWhoeverWroteIt(Server server) {
    use(server);
    put("");
    all(Site.class).patchStatus("s", Patches.merge(conditions("Stalled=Old")));
    all(Site.class)
        .applyStatus(
            Samples.read(SitePatch.class, "metadata: {name: s}\nstatus: {stuck: {old: x}}"),
            "former");
    start(new Reporting());

    reconciled("names: [job]");
    assertThat(types()).containsExactly("Ready");
    assertThat(site().status().orElseThrow().stuck()).containsOnlyKeys("job");

    assertThat(reconciled("names: []")).isEqualTo("ok");
    assertThat(site().status().orElseThrow().stuck()).isEmpty();

    put("note: clear");
    await(() -> site().status().map(status -> status.asMap().isEmpty()).orElse(true));
    assertThat(reconciled("note: back")).isEqualTo("ok");
  }
}
