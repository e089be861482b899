package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.Bytes;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.admit.KindRules;
import dev.kindsmith.common.builtin.GoFields;
import dev.kindsmith.common.builtin.GoFields.Treatment;
import dev.kindsmith.common.builtin.Minors;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Shape;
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
 * zero values, with scalars respelt, and with a server's defaults. A value of the wrong type stays
 * as it is, so that a linter can go on to find the object's other problems.
 */
public final class GoForm {
  private final Part.Context context;
  private final boolean prunes;
  private final boolean defaults;

  private GoForm(int minor, boolean prunes, boolean defaults) {
    this.context = new Part.Context(minor, null, null, List.of());
    this.prunes = prunes;
    this.defaults = defaults;
  }

  /** A copy that keeps the fields which the class lacks, since a server may be newer. */
  public static @Nullable Object of(SchemaCursor place, @Nullable Object value) {
    return new GoForm(Integer.MAX_VALUE, false, true).convert(place, value);
  }

  /** A copy without the fields that a server of the class's own minor drops. */
  public static Map<String, @Nullable Object> pruned(Shape shape, Map<?, ?> object) {
    return Trees.object(new GoForm(Minors.of(shape), true, true).convert(shape.cursor(), object));
  }

  /** Go's zero value of a type, which has its structs but no defaults. */
  public static Map<String, @Nullable Object> zero(Shape shape) {
    return Trees.object(
        new GoForm(Integer.MAX_VALUE, false, false).convert(shape.cursor(), Map.of()));
  }

  private @Nullable Object convert(SchemaCursor place, @Nullable Object value) {
    if (value == null || !place.isDescribed() || place.isFreeForm()) {
      return Trees.copy(value);
    } else if (value instanceof List<?> items) {
      List<@Nullable Object> copy = new ArrayList<>(items.size());
      items.forEach(item -> copy.add(element(place.item(), item)));
      return copy;
    } else if (!(value instanceof Map<?, ?>)) {
      return respelt(place, value);
    }
    StructRules rules = StructRules.at(place);
    if (rules != null) {
      return struct(place, rules, Trees.object(value));
    }
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    Trees.object(value).forEach((key, entry) -> copy.put(key, element(place.child(key), entry)));
    return copy;
  }

  private @Nullable Object element(SchemaCursor place, @Nullable Object value) {
    return convert(place, value == null ? GoFields.zero(place) : value);
  }

  private Map<String, @Nullable Object> struct(
      SchemaCursor place, StructRules rules, Map<String, @Nullable Object> sent) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    sent.forEach(
        (name, value) -> {
          StructRules.Member member = rules.members().get(name);
          if (member != null) {
            put(copy, place.child(name), member, value);
          } else if (!prunes || place.keepsUnknown()) {
            copy.put(name, Trees.copy(value));
          }
        });
    for (StructRules.Member member : rules.filled()) {
      if (!copy.containsKey(member.name())) {
        put(copy, place.child(member.name()), member, null);
      }
    }
    if (defaults) {
      rules.run(Relations.Stage.DEFAULT, new Part(place, copy, ValuePath.TOP, context));
    } else {
      // Go writes a required list as null, so a create does not come to own the list itself.
      rules.required().stream()
          .filter(member -> place.child(member.name()).is(ValueKind.LIST))
          .forEach(member -> copy.put(member.name(), null));
    }
    return copy;
  }

  private void put(
      Map<String, @Nullable Object> struct,
      SchemaCursor place,
      StructRules.Member member,
      @Nullable Object sent) {
    Treatment treatment = member.treatment();
    Object value = sent;
    if (defaults && (value == null || (treatment != Treatment.KEPT && isZero(place, value)))) {
      value =
          member.rule().defaultValue() != null
              ? member.rule().defaultValue()
              : place.defaultValue();
    }
    if (value == null && treatment == Treatment.ALWAYS_WRITTEN) {
      value = GoFields.zero(place);
    }
    boolean isDropped =
        value == null
            || context.minor() < member.rule().firstMinor()
            || (value instanceof List<?> items && items.isEmpty())
            || (place.is(ValueKind.MAP) && Map.of().equals(value))
            || (place.is(ValueKind.BYTES) && "".equals(value))
            || (treatment == Treatment.ZERO_DROPPED && isZero(place, value));
    if (!isDropped) {
      value = convert(place, value);
      if (treatment == Treatment.ROUNDED) {
        Trees.object(value).replaceAll((resource, amount) -> roundedUp(amount));
      }
      struct.put(member.name(), value);
    }
  }

  /** An empty struct does not count, since converting it gives the same either way. */
  private static boolean isZero(SchemaCursor place, @Nullable Object value) {
    return value instanceof Number number
        ? number.doubleValue() == 0 && GoFields.zero(place) instanceof Number
        : !(value instanceof Map<?, ?>) && Objects.equals(value, GoFields.zero(place));
  }

  private static Object respelt(SchemaCursor place, Object scalar) {
    try {
      return switch (Objects.requireNonNull(place.kind())) {
        case QUANTITY -> Quantity.parse(scalar.toString()).canonical();
        // Our classes read more spellings of a time than Go does, and the check must see those.
        case TIME ->
            KindRules.isReadByGo(place, scalar)
                ? Time.of(Time.parse(scalar.toString()).toInstant()).toString()
                : scalar;
        case MICRO_TIME ->
            KindRules.isReadByGo(place, scalar)
                ? MicroTime.of(MicroTime.parse(scalar.toString()).toInstant()).toString()
                : scalar;
        case BYTES -> Bytes.of(Bytes.fromBase64(scalar.toString()).toByteArray()).toBase64();
        default -> scalar;
      };
    } catch (IllegalArgumentException malformed) {
      return scalar;
    }
  }

  private static @Nullable Object roundedUp(@Nullable Object amount) {
    try {
      Quantity quantity = Quantity.parse(Objects.toString(amount, "0"));
      BigDecimal exact = quantity.toBigDecimal();
      BigDecimal rest = exact.setScale(3, RoundingMode.UP).subtract(exact);
      return rest.signum() == 0
          ? Objects.toString(amount, "0")
          : quantity.plus(Quantity.of(rest)).canonical();
    } catch (IllegalArgumentException malformed) {
      return amount;
    }
  }
}
