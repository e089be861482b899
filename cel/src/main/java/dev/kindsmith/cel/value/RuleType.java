package dev.kindsmith.cel.value;

import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.admit.TimeFormats;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.text.CelNames;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A place in a schema as a rule sees it: its CEL type, its fields and its sizes. Thread-safe. */
public final class RuleType {
  /** The most bytes in a request, which bounds whatever the schema does not. */
  public static final long REQUEST_BYTES = 3 * 1024 * 1024;

  private static final int BYTES_IN_A_CHARACTER = 4;
  private static final int LONGEST_TIME = 32;
  private static final int DATE_LENGTH = 12;

  /** What a value is to CEL. */
  public enum Form {
    OBJECT,
    MAP,
    LIST,
    TEXT,
    BYTES,
    TIMESTAMP,
    DURATION,
    INT,
    DOUBLE,
    BOOL,
    INT_OR_STRING,
    /** JSON of no one type, which a rule cannot name. */
    UNTYPED
  }

  private final SchemaCursor place;
  private final Form form;
  private final boolean isOwnMetadata;
  private final Map<SchemaCursor, RuleType> family;
  private volatile @Nullable Members members;

  /** An object's fields by wire name, and by each name that a rule can use. */
  private record Members(Map<String, RuleType> byWireName, Map<String, String> wireNames) {}

  private RuleType(SchemaCursor place, boolean isOwnMetadata, Map<SchemaCursor, RuleType> family) {
    this.place = place;
    this.form = formOf(place);
    this.isOwnMetadata = isOwnMetadata;
    this.family = family;
  }

  public static RuleType of(SchemaCursor place) {
    return new RuleType(place, false, new ConcurrentHashMap<>());
  }

  private static Form formOf(SchemaCursor place) {
    return switch (place.requireType().kind()) {
      case STRUCT, GENERIC_RESOURCE -> Form.OBJECT;
      case JSON ->
          "object".equals(place.facets().get(Facet.JSON_TYPE)) ? Form.OBJECT : Form.UNTYPED;
      case MAP -> Form.MAP;
      case LIST -> Form.LIST;
      case INT, LONG -> Form.INT;
      case DOUBLE -> Form.DOUBLE;
      case BOOLEAN -> Form.BOOL;
      case INT_OR_STRING, QUANTITY -> Form.INT_OR_STRING;
      default ->
          switch (TimeFormats.formatAt(place)) {
            case "byte" -> Form.BYTES;
            case "date", "date-time" -> Form.TIMESTAMP;
            case "duration" -> Form.DURATION;
            default -> Form.TEXT;
          };
    };
  }

  public SchemaCursor place() {
    return place;
  }

  public Form form() {
    return form;
  }

  /** Whether a rule can name the value: not untyped JSON, nor a list or map of it. */
  public boolean isVisible() {
    return (form == Form.LIST || form == Form.MAP) ? element().isVisible() : form != Form.UNTYPED;
  }

  /** The type of a list's items or a map's values. */
  public RuleType element() {
    return relative(Objects.requireNonNull(place.element()));
  }

  /** An object's fields by wire name, with those that a rule cannot name. */
  public Map<String, RuleType> fields() {
    return members().byWireName;
  }

  /** The wire name of the field that a rule calls this, or null. */
  public @Nullable String wireName(String nameInRule) {
    return members().wireNames.get(nameInRule);
  }

  /** The field that a rule calls this, or null if it cannot name one so. */
  public @Nullable RuleType visibleField(String nameInRule) {
    String wireName = wireName(nameInRule);
    RuleType field = wireName == null ? null : fields().get(wireName);
    return field != null && field.isVisible() ? field : null;
  }

  /** Whether this is a resource's own metadata, of which a rule sees only the names. */
  public boolean isOwnMetadata() {
    return isOwnMetadata;
  }

  private Members members() {
    Members known = members;
    if (known == null) {
      Map<String, RuleType> fields = new LinkedHashMap<>();
      place.fields().forEach((name, field) -> fields.put(name, relative(field)));
      if (isOwnMetadata) {
        fields.keySet().retainAll(Set.of("name", "generateName"));
      } else if (place.isResource()) {
        addResourceFields(fields);
      }
      Map<String, String> wireNames = new HashMap<>();
      for (String name : fields.keySet()) {
        String escaped = CelNames.escape(name);
        if (escaped != null) {
          wireNames.put(escaped, name);
          wireNames.put(CelNames.isKeyword(name) ? name : escaped, name);
        }
      }
      known = new Members(fields, wireNames);
      members = known;
    }
    return known;
  }

  private void addResourceFields(Map<String, RuleType> fields) {
    RuleType text = of(SchemaCursor.of(ValueType.of(ValueKind.STRING), place.requireOwner()));
    RuleType metadata =
        new RuleType(SchemaCursor.of(ANY_OBJECT, place.requireOwner()), true, family);
    Map<String, String> names = Map.of("name", "name", "generateName", "generateName");
    metadata.members = new Members(Map.of("name", text, "generateName", text), names);
    fields.putAll(Map.of("apiVersion", text, "kind", text, "metadata", metadata));
  }

  private static final ValueType ANY_OBJECT =
      ValueType.of(ValueKind.JSON).with(Facets.NONE.with(Facet.JSON_TYPE, "object"));

  private RuleType relative(SchemaCursor other) {
    RuleType known = family.get(other);
    return known != null
        ? known
        : family.computeIfAbsent(other, key -> new RuleType(key, false, family));
  }

  /** Whether a {@code @Size} here would change a cost. */
  public boolean takesBound() {
    return switch (form) {
      case LIST, MAP, TEXT, BYTES -> !place.has(Facet.ENUM);
      default -> false;
    };
  }

  /** The schema's own bound on the characters, items or entries, or null. */
  public @Nullable Long bound() {
    String max = place.facets().get(Facet.MAX_SIZE);
    long own = max == null ? Long.MAX_VALUE : Math.max(0, new BigDecimal(max).longValue());
    // A generated CRD holds a quantity to the length that its class can read.
    long bound = place.is(ValueKind.QUANTITY) ? Math.min(own, ReadableText.QUANTITY_LENGTH) : own;
    return bound == Long.MAX_VALUE ? null : bound;
  }

  /** The size that a server reckons with, given a bound or none. That of a text is in bytes. */
  public long largestSize(@Nullable Long bound) {
    long room = REQUEST_BYTES - 2;
    return switch (form) {
      case LIST -> bound != null ? bound : room / (element().fewestBytes() + 1);
      case MAP -> bound != null ? bound : room / (element().fewestBytes() + 6);
      case BYTES -> bound != null ? bound : room;
      case TEXT, INT_OR_STRING ->
          bound != null ? bound * BYTES_IN_A_CHARACTER : longestAllowed().orElse(room);
      case TIMESTAMP -> isDate() ? DATE_LENGTH : LONGEST_TIME;
      case DURATION -> LONGEST_TIME;
      default -> 0;
    };
  }

  private OptionalLong longestAllowed() {
    return (form == Form.TEXT ? place.facets().all(Facet.ENUM) : List.<String>of())
        .stream().mapToLong(text -> text.getBytes(StandardCharsets.UTF_8).length).max();
  }

  /** The length of the shortest JSON for a value. The type must not require itself. */
  public long fewestBytes() {
    return switch (form) {
      case OBJECT ->
          2
              + fields().entrySet().stream()
                  .mapToLong(field -> fewestBytes(field.getKey(), field.getValue()))
                  .sum();
      case TIMESTAMP -> isDate() ? DATE_LENGTH : 21;
      case DURATION -> 3;
      case BOOL -> 4;
      case INT, DOUBLE, INT_OR_STRING -> 1;
      default -> 2;
    };
  }

  private long fewestBytes(String name, RuleType field) {
    SchemaCursor declared = place.child(name);
    boolean written =
        place.crdRequires(name) && declared.defaultValue() == null && field.isVisible();
    return written ? name.getBytes(StandardCharsets.UTF_8).length + 4 + field.fewestBytes() : 0;
  }

  private boolean isDate() {
    return TimeFormats.formatAt(place).equals("date");
  }
}
