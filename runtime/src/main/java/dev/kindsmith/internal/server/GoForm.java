package dev.kindsmith.internal.server;

import dev.kindsmith.Bytes;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.builtin.GoFields;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A built-in value after its trip through Go's structs: without nulls, empty collections and most
 * zero values, and with scalars respelt. It gets the defaults that its schema has, and no others.
 */
final class GoForm {
  private GoForm() {}

  /** A copy. Unknown fields are kept. */
  static @Nullable Object of(SchemaCursor place, @Nullable Object value) {
    if (value == null || !place.isDescribed() || place.isFreeForm()) {
      return Trees.copy(value);
    } else if (value instanceof List<?> items) {
      List<@Nullable Object> copy = new ArrayList<>();
      items.forEach(item -> copy.add(element(place.item(), item)));
      return copy;
    } else if (!(value instanceof Map<?, ?>)) {
      return respelt(place, value);
    }
    Map<String, @Nullable Object> copy = new LinkedHashMap<>(Trees.object(value));
    if (place.is(ValueKind.MAP)) {
      copy.replaceAll((key, entry) -> element(place.child(key), entry));
    }
    place
        .fields()
        .keySet()
        .forEach(name -> copy.compute(name, (key, sent) -> field(place, key, sent)));
    return copy;
  }

  private static @Nullable Object element(SchemaCursor place, @Nullable Object value) {
    return of(place, value == null ? GoFields.zero(place) : value);
  }

  private static @Nullable Object field(SchemaCursor struct, String name, @Nullable Object sent) {
    SchemaCursor place = struct.child(name);
    GoFields.Treatment treatment = GoFields.of(struct, name);
    Object zero = GoFields.zero(place);
    Object value = sent;
    if (value == null || (treatment != GoFields.Treatment.KEPT && isZero(value, zero))) {
      value = place.defaultValue();
    }
    if (value == null && treatment == GoFields.Treatment.ALWAYS_WRITTEN) {
      value = zero;
    }
    boolean isDropped =
        List.of().equals(value)
            || (place.is(ValueKind.MAP) && Map.of().equals(value))
            || (place.is(ValueKind.BYTES) && "".equals(value))
            || (treatment == GoFields.Treatment.ZERO_DROPPED && isZero(value, zero));
    value = isDropped ? null : of(place, value);
    if (treatment == GoFields.Treatment.ROUNDED) {
      Trees.object(value).replaceAll((resource, amount) -> roundedUp(amount));
    }
    return value;
  }

  private static boolean isZero(@Nullable Object value, @Nullable Object zero) {
    return value instanceof Number ? Canonical.same(value, zero) : Objects.equals(value, zero);
  }

  private static Object respelt(SchemaCursor place, Object scalar) {
    String text = scalar.toString();
    try {
      return switch (Objects.requireNonNull(place.kind())) {
        case QUANTITY -> Quantity.parse(text).canonical();
        case TIME -> Time.of(Time.parse(text).toInstant()).toString();
        case MICRO_TIME -> MicroTime.of(MicroTime.parse(text).toInstant()).toString();
        case BYTES -> Bytes.of(Bytes.fromBase64(text).toByteArray()).toBase64();
        default -> scalar;
      };
    } catch (IllegalArgumentException malformed) {
      // Decoding reports it. A linter goes on, to find the object's other problems too.
      return scalar;
    }
  }

  private static @Nullable Object roundedUp(@Nullable Object amount) {
    Quantity quantity;
    try {
      quantity = Quantity.parse(Objects.toString(amount, "0"));
    } catch (IllegalArgumentException malformed) {
      return amount;
    }
    BigDecimal exact = quantity.toBigDecimal();
    BigDecimal rest = exact.setScale(3, RoundingMode.UP).subtract(exact);
    return (rest.signum() == 0 ? quantity : quantity.plus(Quantity.of(rest))).canonical();
  }
}
