package dev.kindsmith.tests.samples;

import dev.kindsmith.JsonValue;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.AllowNull;
import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Sensitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@K8sPatch
public interface GizmoSpecDef {
  enum Finish {
    MATT,
    GLOSS
  }

  @Minimum(0)
  Optional<Integer> size();

  Optional<Boolean> enabled();

  Optional<Finish> finish();

  Optional<Quantity> memory();

  @AllowNull
  Optional<String> note();

  @Sensitive
  @Pattern("^[a-z0-9-]*$")
  @Rule(value = "!self.startsWith('weak')", messageExpression = "'too weak: ' + self")
  Optional<String> password();

  @ListKeys("name")
  List<PartDef> parts();

  @Atomic
  List<PartDef> spares();

  @ListSet
  List<String> tags();

  List<Integer> steps();

  Map<String, String> settings();

  @Atomic
  Map<String, String> selector();

  Optional<JsonValue> extra();
}
