package dev.kindsmith.pulumi.kinds;

import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.annotation.AllowNull;
import dev.kindsmith.annotation.AtLeastOneOf;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.annotation.Size;
import dev.kindsmith.annotation.Wire;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@K8sResource(group = "example.com", version = "v1")
@K8sPatch
interface WidgetDef {
  Optional<WidgetSpecDef> spec();

  Optional<Long> revision();

  List<PartDef> spares();

  Optional<LoginDef> login();

  Optional<String> id();

  @Wire("uniformName")
  Optional<String> urn();

  @ReadOnly
  Optional<WidgetStatusDef> status();

  @K8sPatch
  interface WidgetSpecDef {
    int size();

    Optional<Long> count();

    Optional<Double> ratio();

    Optional<Color> color();

    Optional<IntOrString> port();

    Optional<Quantity> memory();

    Optional<Time> since();

    Optional<Bytes> blob();

    Optional<JsonValue> extra();

    Optional<GenericResource> embedded();

    @AllowNull
    Optional<String> note();

    List<String> tags();

    List<PartDef> parts();

    Map<String, PartDef> partsByName();

    Map<String, List<PartDef>> shelves();

    Optional<Duration> timeout();

    Optional<PartPatch> override();

    Optional<BoundsDef> limits();
  }

  @K8sPatch
  @AtLeastOneOf({"least", "zones"})
  interface BoundsDef {
    @Minimum(1)
    Optional<Integer> least();

    @Size(max = 1)
    List<String> zones();
  }

  @K8sPatch
  interface PartDef {
    String name();

    Optional<Integer> weight();
  }

  @K8sPatch
  interface LoginDef {
    Optional<String> user();

    @Sensitive
    Optional<String> password();
  }

  @K8sPatch
  interface WidgetStatusDef {
    int ready();

    Optional<Long> observedGeneration();
  }
}
