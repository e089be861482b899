package dev.kindsmith.tests.crd;

import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.annotation.AllowNull;
import dev.kindsmith.annotation.Allowed;
import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.CrdVersion;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.Format;
import dev.kindsmith.annotation.FreeForm;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.Items;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.MultipleOf;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.PreserveUnknownFields;
import dev.kindsmith.annotation.PrinterColumn;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Scale;
import dev.kindsmith.annotation.Size;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.meta.v1.Condition;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind in three versions that uses everything a CRD can say, a conversion webhook aside. */
final class Fleets {
  private Fleets() {}

  /** A group of identical servers. */
  @K8sResource(group = "crd.example.com", version = "v1")
  @K8sCrd(
      versions = {FleetV1beta1Def.class, FleetV1alpha1Def.class},
      shortNames = "flt",
      categories = "servers",
      labels = "example.com/tier=test",
      annotations = "example.com/note=a = b")
  @CrdVersion(selectableFields = ".spec.region", scale = @Scale(labelSelector = ".status.selector"))
  @PrinterColumn(name = "Wanted", path = ".spec.replicas")
  @PrinterColumn(name = "Ready", path = ".status.conditions[?(@.type=='Ready')].status")
  @PrinterColumn(name = "Region", path = ".spec.region", priority = 1, description = "Where it is.")
  @PrinterColumn(name = "Age", path = ".metadata.creationTimestamp")
  interface FleetDef {
    FleetSpecDef spec();

    @ReadOnly
    Optional<FleetStatusDef> status();
  }

  @K8sResource(group = "crd.example.com", version = "v1beta1", kind = "Fleet")
  @CrdVersion(deprecationWarning = "Use crd.example.com/v1.")
  interface FleetV1beta1Def {
    FleetSpecDef spec();

    @ReadOnly
    Optional<FleetStatusDef> status();
  }

  @K8sResource(group = "crd.example.com", version = "v1alpha1", kind = "Fleet")
  @CrdVersion(served = false)
  interface FleetV1alpha1Def {}

  /** What the fleet should be like. */
  @K8sOutput(constructor = false)
  @Rule(value = "self.replicas <= self.limit", message = "too many", fieldPath = ".replicas")
  interface FleetSpecDef {
    /** The image that every server runs. */
    @Size(min = 1, max = 20)
    @Pattern("^[a-z0-9:./-]+$")
    String image();

    @Minimum(0)
    @Maximum(100)
    @Default("1")
    Optional<Integer> replicas();

    @Immutable
    @Allowed({"east", "west", "no"})
    Optional<String> region();

    @Size(max = 3)
    @Items(size = @Size(max = 30), format = @Format("hostname"))
    @ListSet
    List<String> hosts();

    @Default("10")
    @MultipleOf(5)
    Optional<Long> limit();

    @Minimum(value = 0, exclusive = true)
    @Maximum(decimal = "1.5", exclusive = true)
    Optional<Double> load();

    @Allowed({"1", "3", "5"})
    Optional<Integer> quorum();

    @Default("\"Rolling\"")
    Optional<Strategy> strategy();

    Optional<Boolean> paused();

    @AllowNull
    Optional<String> note();

    @Maximum(10)
    @Pattern("^[0-9]+%$")
    Optional<IntOrString> surge();

    Optional<Quantity> memory();

    Optional<Time> start();

    Optional<MicroTime> beat();

    Optional<Bytes> key();

    Optional<JsonValue> extra();

    Optional<GenericResource> template();

    @Size(min = 1, max = 10)
    @ListKeys({"name", "protocol"})
    List<PortDef> ports();

    @Atomic
    @Size(max = 2)
    @Items(size = @Size(min = 1))
    @Items(depth = 2, pattern = @Pattern("^[a-z]+$"))
    Map<String, List<String>> zones();

    @Atomic
    @Size(max = 5)
    @Items(minimum = @Minimum(1), rules = @Rule(value = "self != 13", message = "unlucky"))
    List<Integer> weights();

    @Items(allowNull = true)
    List<String> gaps();

    Optional<LabelSelector> selector();

    Optional<TuningDef> tuning();

    Optional<StepDef> plan();

    @Wire("in")
    @Immutable(message = "stays as it is")
    Optional<Long> input();
  }

  enum Strategy {
    @Wire("Rolling")
    ROLLING,
    @Wire("Off")
    OFF
  }

  @K8sOutput
  interface PortDef {
    String name();

    @Default("\"TCP\"")
    Optional<String> protocol();

    @Rule(value = "self != 22", messageExpression = "'not for SSH'", reason = "FieldValueForbidden")
    @Rule(value = "!oldSelf.hasValue() || self >= oldSelf.value()", optionalOldSelf = true)
    Optional<Integer> number();
  }

  @K8sOutput
  @PreserveUnknownFields
  @Size(min = 1)
  interface TuningDef {
    Optional<Integer> threads();
  }

  @K8sOutput
  interface StepDef {
    @Size(min = 1)
    String run();

    @FreeForm
    List<StepDef> children();

    @FreeForm
    Map<String, List<StepDef>> named();
  }

  @K8sOutput
  interface FleetStatusDef {
    Optional<Integer> replicas();

    Optional<String> selector();

    @ListKeys("type")
    List<Condition> conditions();
  }
}
