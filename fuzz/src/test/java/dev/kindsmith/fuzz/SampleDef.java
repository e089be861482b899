package dev.kindsmith.fuzz;

import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A resource with a field of every sort, and a list that merges in each way. */
@K8sResource(group = "example.com", version = "v1")
@K8sPatch
public interface SampleDef {
  Optional<SpecDef> spec();

  enum Mode {
    FAST,
    SLOW
  }

  @K8sPatch
  interface SpecDef {
    String name();

    Optional<Integer> count();

    Optional<Long> big();

    Optional<Double> ratio();

    Optional<Boolean> on();

    Optional<Mode> mode();

    Optional<IntOrString> port();

    Optional<Time> time();

    Optional<MicroTime> micro();

    Optional<Bytes> blob();

    Optional<JsonValue> any();

    Optional<GenericResource> embedded();

    List<String> args();

    @ListSet
    List<String> tags();

    @ListKeys("name")
    List<SpecDef> parts();

    Map<String, Quantity> limits();
  }
}
