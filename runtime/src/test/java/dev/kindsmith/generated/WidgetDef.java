package dev.kindsmith.generated;

import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.annotation.Wire;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A resource with a field of every sort. */
@K8sResource(group = "example.com", version = "v1")
@K8sPatch
public interface WidgetDef {
  Optional<WidgetSpecDef> spec();

  @ReadOnly
  Optional<PartDef> status();

  enum Mode {
    FAST,
    @Wire("slow-boil")
    SLOW
  }

  @K8sPatch
  interface PartDef {
    String name();

    int size();

    Optional<Long> weight();
  }

  @K8sPatch
  interface WidgetSpecDef {
    Optional<String> text();

    Optional<Integer> count();

    Optional<Long> big();

    Optional<Double> ratio();

    @Wire("default")
    Optional<Boolean> isDefault();

    Optional<Mode> mode();

    Optional<IntOrString> port();

    Optional<Quantity> memory();

    Optional<Instant> created();

    Optional<MicroTime> renewed();

    Optional<byte[]> blob();

    Optional<JsonValue> anything();

    Optional<GenericResource> embedded();

    List<String> tags();

    List<Mode> modes();

    List<Double> ratios();

    Optional<List<String>> maybeTags();

    Map<String, Quantity> limits();

    @ListKeys("name")
    List<PartDef> parts();

    Map<String, PartDef> partsByName();

    Map<String, List<WidgetSpecDef>> children();

    List<WidgetDef> templates();

    @Sensitive
    Map<String, Quantity> secrets();

    @Sensitive
    Optional<PartDef> secretPart();
  }
}
