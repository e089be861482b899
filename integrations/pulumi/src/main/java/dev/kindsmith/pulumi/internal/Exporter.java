package dev.kindsmith.pulumi.internal;

import com.pulumi.core.Output;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.Printer;
import dev.kindsmith.internal.store.Slotted;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns values into stack outputs. No server reads these, so no schema is checked. */
public final class Exporter {
  private Exporter() {}

  /** The value as maps, lists and scalars, with its secrets marked. */
  public static Output<Object> output(Object value) {
    return output(Place.root("An export"), value);
  }

  @SuppressWarnings("unchecked") // An Output is only ever read.
  private static Output<Object> output(Place place, @Nullable Object value) {
    Object plain = plain(place, value);
    return plain instanceof Output<?> output ? (Output<Object>) output : Output.ofNullable(plain);
  }

  private static @Nullable Object plain(Place place, @Nullable Object given) {
    Object value = Tree.open(given);
    if (value instanceof Output<?> later) {
      return later.apply(known -> output(place, known));
    } else if (value instanceof Slotted object) {
      Map<String, Object> fields = entries(place, Plain.asMap(object));
      return Printer.hidesPartOf(object) ? Output.ofSecret(fields) : fields;
    } else if (value instanceof Map<?, ?> map) {
      return entries(place, map);
    } else if (value instanceof Collection<?> items) {
      List<@Nullable Object> plain = new ArrayList<>();
      DeclaredValues.inOrder(items)
          .forEach(item -> plain.add(plain(place.item(plain.size()), item)));
      return plain;
    }
    return value == null ? null : Sender.scalar(place, value);
  }

  private static Map<String, Object> entries(Place place, Map<?, ?> map) {
    Map<String, Object> entries = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String key = Sender.key(place, entry.getKey());
      Object value = plain(place.member(null, key), entry.getValue());
      if (value != null) {
        entries.put(key, value);
      }
    }
    return entries;
  }
}
