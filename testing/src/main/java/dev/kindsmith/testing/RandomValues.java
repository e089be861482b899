package dev.kindsmith.testing;

import com.github.curiousoddman.rgxgen.RgxGen;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Draws plain values that as a rule keep the constraints of their place, and favours the edges. */
final class RandomValues {
  /** Below this depth there is only what is required, so that a recursive type ends. */
  private static final int DEEPEST_OPTIONAL = 8;

  private static final List<String> TEXTS =
      List.of("", "a", "b", "web", "shop-1", "two words", "1", "é.ü/\"x\"");
  private static final Map<String, String> BY_FORMAT =
      Map.ofEntries(
          Map.entry("bsonobjectid", "507f1f77bcf86cd799439011"),
          Map.entry("byte", "YQ=="),
          Map.entry("cidr", "192.0.2.0/24"),
          Map.entry("creditcard", "4111111111111111"),
          Map.entry("date", "2024-02-29"),
          Map.entry("date-time", "2024-02-29T12:00:00Z"),
          Map.entry("duration", "90s"),
          Map.entry("email", "a@example.com"),
          Map.entry("hexcolor", "#00ff00"),
          Map.entry("hostname", "a.example.com"),
          Map.entry("ipv4", "192.0.2.1"),
          Map.entry("ipv6", "2001:db8::1"),
          Map.entry("isbn", "0000000000"),
          Map.entry("isbn10", "0000000000"),
          Map.entry("isbn13", "0000000000000"),
          Map.entry("mac", "02:00:00:00:00:01"),
          Map.entry("rgbcolor", "rgb(0,128,255)"),
          Map.entry("ssn", "000-00-0000"),
          Map.entry("uri", "https://example.com/a"),
          Map.entry("uuid", "00000000-0000-4000-8000-000000000001"),
          Map.entry("uuid3", "00000000-0000-3000-8000-000000000001"),
          Map.entry("uuid4", "00000000-0000-4000-8000-000000000001"),
          Map.entry("uuid5", "00000000-0000-5000-8000-000000000001"));

  private final Random random;

  RandomValues(Random random) {
    this.random = random;
  }

  @Nullable Object of(SchemaCursor place, int depth) {
    ValueKind kind = place.kind();
    if (place.has(Facet.NULLABLE) && random.nextInt(5) == 0) {
      return null;
    } else if (place.has(Facet.ENUM)) {
      List<@Nullable Object> allowed = place.facts().allowedValues();
      return Trees.copy(allowed.get(random.nextInt(allowed.size())));
    } else if (kind == null) {
      return one(TEXTS);
    }
    return switch (kind) {
      case STRUCT -> struct(place, depth);
      case LIST -> list(place, depth);
      case MAP -> map(place, depth);
      case STRING, ENUM -> text(place);
      case INT -> number(place, Integer.MIN_VALUE, Integer.MAX_VALUE, BigDecimal.ONE).intValue();
      case LONG -> number(place, Long.MIN_VALUE, Long.MAX_VALUE, BigDecimal.ONE).longValue();
      case DOUBLE ->
          number(place, Integer.MIN_VALUE, Integer.MAX_VALUE, new BigDecimal("0.25")).doubleValue();
      case BOOLEAN -> random.nextBoolean();
      case INT_OR_STRING -> random.nextBoolean() ? text(place) : (Object) random.nextInt(100);
      case QUANTITY -> one(List.of("0", "100m", "1", "1.5", "1Gi", "1500Mi", "2G"));
      case TIME -> one(List.of("1970-01-01T00:00:00Z", "2024-02-29T23:59:59+02:00"));
      case MICRO_TIME -> "2024-02-29T12:00:00.000001Z";
      case DURATION -> one(List.of("0s", "1500ms", "90s", "1h30m"));
      case BYTES -> one(List.of("YQ==", "/wAB"));
      case JSON -> freeForm(place);
      case GENERIC_RESOURCE -> resource("v1", "ConfigMap");
    };
  }

  private Map<String, @Nullable Object> struct(SchemaCursor place, int depth) {
    TypeSchema schema = Objects.requireNonNull(place.declaredType()).schema();
    Map<String, @Nullable Object> struct =
        schema.isResource()
            ? resource(schema.apiVersion(), schema.kind().kind())
            : place.isResource() ? resource("v1", "ConfigMap") : new LinkedHashMap<>();
    if (place.has(Facet.UNION)) {
      String member = one(List.copyOf(place.declaredFields().keySet()));
      return Trees.objectOf(member, of(place.declaredChild(member), depth + 1));
    }
    // A pod's spec has so many fields that two thirds of them, at each level, would make a giant.
    int fields = Math.max(place.declaredFields().size(), 1);
    double chance =
        depth > DEEPEST_OPTIONAL
            ? 0
            : depth == 0 ? 0.9 : Math.min(0.6, (depth == 1 ? 30.0 : 4.0) / fields);
    place
        .declaredFields()
        .forEach(
            (name, field) -> {
              if (!struct.containsKey(name)
                  && (field.has(Facet.REQUIRED)
                      || place.crdRequires(name)
                      || random.nextDouble() < chance)) {
                struct.put(name, of(field, depth + 1));
              }
            });
    if (place.has(Facet.PRESERVE_UNKNOWN) && random.nextBoolean()) {
      struct.putIfAbsent("unlisted", one(TEXTS));
    }
    return struct;
  }

  private Map<String, @Nullable Object> resource(String apiVersion, String kind) {
    Map<String, @Nullable Object> metadata =
        Trees.objectOf("name", "sample-" + random.nextInt(100));
    for (String field : List.of("labels", "annotations")) {
      if (random.nextInt(3) == 0) {
        metadata.put(field, Trees.objectOf("example.com/tier", "web"));
      }
    }
    Map<String, @Nullable Object> resource = Trees.objectOf("apiVersion", apiVersion);
    resource.put("kind", kind);
    resource.put("metadata", metadata);
    return resource;
  }

  private List<@Nullable Object> list(SchemaCursor place, int depth) {
    Map<String, @Nullable Object> items = new LinkedHashMap<>();
    for (int i = size(place, depth > DEEPEST_OPTIONAL ? 0 : 3); i > 0; i--) {
      Object item = of(place.item(), depth + 1);
      items.put(place.isAtomic() ? "#" + i : place.identity(item), item);
    }
    return new ArrayList<>(items.values());
  }

  private Map<String, @Nullable Object> map(SchemaCursor place, int depth) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = size(place, depth > DEEPEST_OPTIONAL ? 0 : 3); i > 0; i--) {
      String key =
          place.has(Facet.MAP_KEY)
              ? one(place.facets().all(Facet.MAP_KEY))
              : one(List.of("key", "example.com/key")) + i;
      map.put(key, of(place.declaredChild(key), depth + 1));
    }
    return map;
  }

  private int size(SchemaCursor place, int spread) {
    int least = facet(place, Facet.MIN_SIZE, BigDecimal.ZERO).intValue();
    BigDecimal usual = BigDecimal.valueOf(least + (long) spread);
    return random.nextInt(least, facet(place, Facet.MAX_SIZE, usual).min(usual).intValue() + 1);
  }

  private String text(SchemaCursor place) {
    String format = place.facets().get(Facet.FORMAT);
    String pattern = place.facets().get(Facet.PATTERN);
    String formatted = format == null ? null : BY_FORMAT.get(format);
    if (pattern != null
        && !place.has(Facet.JAVA_FORM)
        && (formatted == null || random.nextBoolean())) {
      try {
        return RgxGen.parse(pattern).generate(random);
      } catch (RuntimeException unsupported) {
        // The library lacks some of RE2's syntax. One of the usual texts may match all the same.
      }
    }
    if (formatted != null) {
      return formatted;
    }
    boolean isBounded = place.has(Facet.MIN_SIZE) || place.has(Facet.MAX_SIZE);
    return isBounded && random.nextBoolean() ? "x".repeat(size(place, 300)) : one(TEXTS);
  }

  /**
   * A multiple of the step: at one of the bounds, or else as near to a small number as they let.
   */
  private BigDecimal number(SchemaCursor place, long least, long most, BigDecimal usualStep) {
    BigDecimal step = facet(place, Facet.MULTIPLE_OF, usualStep);
    BigDecimal low = facet(place, Facet.MINIMUM, BigDecimal.valueOf(least));
    BigDecimal high = facet(place, Facet.MAXIMUM, BigDecimal.valueOf(most));
    if (!place.has(Facet.MULTIPLE_OF) && place.is(ValueKind.DOUBLE) && high.compareTo(low) > 0) {
      step = step.min(high.subtract(low).movePointLeft(1));
    }
    BigDecimal first = low.divide(step, 0, RoundingMode.CEILING);
    BigDecimal last = high.divide(step, 0, RoundingMode.FLOOR);
    BigDecimal small = BigDecimal.valueOf(random.nextInt(random.nextBoolean() ? 10 : 5000));
    BigDecimal near =
        first
            .max(BigDecimal.ZERO)
            .add(small.remainder(last.subtract(first).abs().add(BigDecimal.ONE)))
            .min(last);
    return one(List.of(first, last, near, near, near, near, near, near)).multiply(step);
  }

  private static BigDecimal facet(SchemaCursor place, Facet facet, BigDecimal otherwise) {
    String text = place.facets().get(facet);
    return text == null ? otherwise : new BigDecimal(text);
  }

  private Object freeForm(SchemaCursor place) {
    String type = place.facets().get(Facet.JSON_TYPE);
    return switch (type != null ? type : one(List.of("object", "array", "string"))) {
      case "object" -> Trees.objectOf("key", one(TEXTS));
      case "array" -> new ArrayList<Object>(List.of(1, one(TEXTS)));
      default -> one(TEXTS);
    };
  }

  private <T> T one(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
