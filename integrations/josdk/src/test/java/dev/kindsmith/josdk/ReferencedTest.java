package dev.kindsmith.josdk;

import static dev.kindsmith.josdk.SiteReconciler.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Selector;
import dev.kindsmith.josdk.SiteReconciler.Pages;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Objects that a primary does not own. */
class ReferencedTest extends SiteTests {
  static final class Credentials extends Referenced<Secret, Site> {
    @Override
    protected Optional<String> name(Site site) {
      return site.spec().target();
    }
  }

  @Workflow(
      dependents = {
        @Dependent(name = "key", type = Credentials.class, readyPostcondition = IsReady.class),
        @Dependent(type = Pages.class, dependsOn = "key")
      })
  static final class WithCredentials extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return Dependents.get(context, Credentials.class)
          .map(key -> key.data().get("k").toUtf8())
          .orElse("none");
    }
  }

  private Secret secret(String name, String value) {
    return all(Secret.class)
        .apply(
            SecretArgs.builder().editMetadata(m -> m.name(name)).putStringData("k", value).build(),
            "user");
  }

  @OnBothServers
  void itFollowsTheNameInTheSpecAndFetchesNoOtherSecret(Server server) {
    use(server);
    Secret old = secret("old", "1");
    secret("unnamed", "x");
    WithCredentials reconciler = new WithCredentials();
    start(reconciler);

    assertThat(reconciled("target: old")).isEqualTo("1");
    assertThat(reconciler.runs).hasValue(1);
    assertThat(reconciled("target: new, names: [page]")).isEqualTo("none");
    assertThat(maps()).as("while the Secret is missing").isEmpty();
    secret("new", "2");
    await(() -> saw().equals("2"));
    assertThat(maps()).containsExactly("page");
    assertThat(all(Secret.class).get("old")).contains(old);

    int runs = reconciler.runs.get();
    secret("old", "changed");
    secret("new", "3");
    await(() -> saw().equals("3"));
    assertThat(reconciler.runs).as("the old name is no longer followed").hasValue(runs + 1);
    all(Secret.class).delete("new");
    await(() -> saw().equals("none"));
    assertThat(reconciled("target: 'old,metadata.name!=x'")).isEqualTo("none");
    assertThat(requested.responses().stream().map(response -> response.request().uri()))
        .filteredOn(uri -> uri.getPath().contains("/secrets"))
        .isNotEmpty()
        .allMatch(uri -> uri.getQuery().contains("fieldSelector=metadata.name="));
  }

  /** Its mapper searches the primaries, so its answer changes while the object does not. */
  static final class Searching extends SiteReconciler {
    @Override
    public List<EventSource<?, SitePrimary>> prepareEventSources(
        EventSourceContext<SitePrimary> context) {
      return List.of(
          ObjectEventSource.of(
              context,
              Secret.class,
              Selector.parse(""),
              secret ->
                  context
                      .getPrimaryCache()
                      .list(site -> site.object().spec().target().equals(secret.metadata().name()))
                      .map(ResourceID::fromResource)
                      .collect(Collectors.toSet())));
    }

    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return names(context.getSecondaryResources(Secret.class));
    }
  }

  @OnBothServers
  void anEventSourceAsksItsMapperAgainWhenAPrimaryChanges(Server server) {
    use(server);
    secret("old", "1");
    secret("new", "2");
    start(new Searching());

    assertThat(reconciled("target: old")).isEqualTo("[old]");
    assertThat(reconciled("target: new")).isEqualTo("[new]");
    all(Secret.class).delete("new");
    await(() -> saw().equals("[]"));
  }
}
