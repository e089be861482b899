package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.annotation.AllowNull;
import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.Format;
import dev.kindsmith.annotation.FreeForm;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.PreserveUnknownFields;
import dev.kindsmith.annotation.RetainKeys;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A field of every sort. */
@K8sPatch
@Rule(value = "self.size != 7", message = "100% unlucky")
interface GadgetSpecDef {
  @Minimum(value = 0, exclusive = true)
  @Maximum(value = 10, exclusive = true)
  int size();

  Optional<Double> ratio();

  @Wire("default")
  Optional<Boolean> isDefault();

  Optional<Mode> mode();

  Optional<IntOrString> port();

  Optional<Quantity> memory();

  Optional<Time> since();

  Optional<MicroTime> renewed();

  Optional<Bytes> blob();

  Optional<JsonValue> extra();

  Optional<GenericResource> embedded();

  @Sensitive
  @Pattern("^[a-z =%]+$")
  Optional<String> password();

  @AllowNull
  @Format("ipv4")
  Optional<String> address();

  @ListSet
  List<String> tags();

  @Atomic
  Optional<List<String>> command();

  @ListKeys("name")
  @RetainKeys
  List<PartDef> parts();

  @PreserveUnknownFields
  Optional<PartDef> lid();

  @FreeForm
  Map<String, PartDef> partsByName();

  Map<String, List<LabelSelector>> checks();
}
