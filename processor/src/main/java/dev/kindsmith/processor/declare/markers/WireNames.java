package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.List;
import java.util.Optional;

/** Reads the name in JSON that {@code @Wire} or {@code @JsonProperty} gives. */
public final class WireNames {
  private WireNames() {}

  /** The name given to a constant, a subtype, or a field wherever it is written. All must agree. */
  public static Optional<String> written(List<Marks> marks, String subject, Origin origin)
      throws Refusal {
    List<String> names =
        marks.stream()
            .flatMap(each -> each.all("Wire").stream())
            .map(wire -> wire.string("value"))
            .distinct()
            .toList();
    if (names.size() > 1) {
      throw new Refusal(
          DeclareMessage.TWO_WIRE_NAMES.at(origin, subject, names.get(0), names.get(1)));
    }
    return names.stream().findFirst();
  }
}
