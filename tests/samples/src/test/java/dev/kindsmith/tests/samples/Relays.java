package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.Allowed;
import dev.kindsmith.annotation.ConversionWebhook;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.operator.Versions;
import java.util.List;
import java.util.Optional;

/** A kind in three versions, which differ in each way that a conversion must cope with. */
public final class Relays {
  public static final String GROUP = "relays.example.com";

  public static final Versions<Relay> VERSIONS =
      Versions.hub(Relay.class)
          .spoke(OldRelay.class, Relays::upgraded, Relays::downgraded)
          .spoke(
              FirstRelay.class,
              (first, copy) -> copy.toBuilder().editSpec(spec -> spec.timeoutMillis(1000)).build(),
              (now, copy) -> copy);

  private Relays() {}

  private static Relay upgraded(OldRelay old, Relay copy) {
    return copy.toBuilder()
        .editSpec(spec -> spec.timeoutMillis(old.spec().timeoutSeconds() * 1000))
        .build();
  }

  private static OldRelay downgraded(Relay now, OldRelay copy) {
    return copy.toBuilder()
        .editSpec(
            spec -> {
              spec.timeoutSeconds(now.spec().timeoutMillis() / 1000);
              now.spec().autoscaleFrom().ifPresent(spec::replicas);
            })
        .build();
  }

  /** A Relay called {@code a}, from the YAML inside its spec's braces. */
  public static Relay relay(String spec) {
    return Samples.read(Relay.class, "metadata: {name: a, labels: {k: v}}\nspec: {" + spec + "}");
  }

  @K8sResource(group = GROUP, version = "v1")
  @K8sCrd(
      versions = {OldRelayDef.class, FirstRelayDef.class},
      conversion = @ConversionWebhook(service = "relays", namespace = "ops"))
  public interface RelayDef {
    RelaySpecDef spec();

    @ReadOnly
    Optional<RelayStatusDef> status();
  }

  @K8sOutput
  @Rule("!has(self.replicas) || !has(self.autoscaleFrom)")
  public interface RelaySpecDef {
    @Minimum(0)
    @Maximum(60_000)
    int timeoutMillis();

    Optional<Integer> replicas();

    Optional<Integer> autoscaleFrom();

    @Pattern("^[a-z]{2}-[0-9]{3}$")
    Optional<String> region();

    @Allowed({"tcp", "quic"})
    Optional<String> transport();

    @Sensitive
    Optional<String> password();

    @ListKeys("host")
    List<RouteDef> routes();

    List<RouteDef> hops();
  }

  @K8sOutput
  public interface RouteDef {
    String host();

    Optional<Integer> port();

    Optional<Integer> weight();
  }

  @K8sOutput
  public interface RelayStatusDef {
    Optional<Integer> ready();

    Optional<String> phase();
  }

  @K8sResource(group = GROUP, version = "v1beta1", kind = "Relay")
  public interface OldRelayDef {
    OldRelaySpecDef spec();

    @ReadOnly
    Optional<OldRelayStatusDef> status();
  }

  @K8sOutput
  public interface OldRelaySpecDef {
    @Minimum(0)
    @Maximum(60)
    int timeoutSeconds();

    Optional<Integer> replicas();

    Optional<Boolean> legacy();

    @Allowed("tcp")
    Optional<String> transport();

    @Sensitive
    Optional<String> password();

    @ListKeys("host")
    List<OldRouteDef> routes();

    List<OldRouteDef> hops();
  }

  @K8sOutput
  public interface OldRouteDef {
    String host();

    Optional<Integer> port();
  }

  @K8sOutput
  public interface OldRelayStatusDef {
    Optional<Integer> ready();
  }

  /** It has no place for the password. */
  @K8sResource(group = GROUP, version = "v1alpha1", kind = "Relay")
  public interface FirstRelayDef {
    FirstRelaySpecDef spec();
  }

  @K8sOutput
  public interface FirstRelaySpecDef {
    Optional<String> replicas();
  }
}
