package dev.kindsmith.common.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keywords of OpenAPI that limit a single value, and the facets that hold them. Importing,
 * writing a CRD, checking a value and comparing two CRDs all go by this table. The constants are in
 * the order in which a generated CRD has them.
 */
public enum Keyword {
  FORMAT("format", Facet.FORMAT, Form.TEXT, ""),
  MINIMUM("minimum", Facet.MINIMUM, Form.LOWER_BOUND, ""),
  EXCLUSIVE_MINIMUM("exclusiveMinimum", Facet.EXCLUSIVE_MINIMUM, Form.FLAG, ""),
  MAXIMUM("maximum", Facet.MAXIMUM, Form.UPPER_BOUND, ""),
  EXCLUSIVE_MAXIMUM("exclusiveMaximum", Facet.EXCLUSIVE_MAXIMUM, Form.FLAG, ""),
  MULTIPLE_OF("multipleOf", Facet.MULTIPLE_OF, Form.NUMBER, ""),
  MIN_LENGTH("minLength", Facet.MIN_SIZE, Form.LOWER_BOUND, "string"),
  MAX_LENGTH("maxLength", Facet.MAX_SIZE, Form.UPPER_BOUND, "string"),
  MIN_ITEMS("minItems", Facet.MIN_SIZE, Form.LOWER_BOUND, "array"),
  MAX_ITEMS("maxItems", Facet.MAX_SIZE, Form.UPPER_BOUND, "array"),
  MIN_PROPERTIES("minProperties", Facet.MIN_SIZE, Form.LOWER_BOUND, "object"),
  MAX_PROPERTIES("maxProperties", Facet.MAX_SIZE, Form.UPPER_BOUND, "object"),
  PATTERN("pattern", Facet.PATTERN, Form.TEXT, "");

  /** The keywords that hold other schemas, which a value must or must not match. */
  public static final List<String> COMBINATORS = List.of("allOf", "anyOf", "oneOf", "not");

  private enum Form {
    TEXT,
    FLAG,
    NUMBER,
    LOWER_BOUND,
    UPPER_BOUND
  }

  private final String text;
  private final Facet facet;
  private final Form form;

  /** For a size, the JSON type whose size it limits. */
  private final String sizedType;

  Keyword(String text, Facet facet, Form form, String sizedType) {
    this.text = text;
    this.facet = facet;
    this.form = form;
    this.sizedType = sizedType;
  }

  /** The keywords that limit a size, of whatever JSON type. */
  public static List<Keyword> sizes() {
    return Stream.of(values()).filter(keyword -> !keyword.sizedType.isEmpty()).toList();
  }

  /**
   * The facets for a schema's keywords.
   *
   * @param jsonType that of the value, which decides whose size keywords count
   * @param schema gives a keyword's value, or null
   */
  public static Facets read(String jsonType, Function<Keyword, @Nullable Object> schema) {
    Facets facets = Facets.NONE;
    for (Keyword keyword : values()) {
      Object value = keyword.suits(jsonType) ? schema.apply(keyword) : null;
      if (value != null && !value.equals(false) && !value.equals("")) {
        facets = facets.with(keyword.facet, keyword.isFlag() ? "" : value.toString());
      }
    }
    return facets;
  }

  /** Puts the keywords for the facets into the schema of a value of the JSON type. */
  public static void write(Facets facets, String jsonType, Map<String, Object> schema) {
    for (Keyword keyword : values()) {
      String value = facets.get(keyword.facet);
      if (value != null && keyword.suits(jsonType)) {
        schema.put(
            keyword.text,
            keyword.isFlag() ? true : keyword.isText() ? value : new BigDecimal(value));
      }
    }
  }

  /** The keyword as a schema spells it. */
  public String text() {
    return text;
  }

  /** Whether its value is true or false. */
  public boolean isFlag() {
    return form == Form.FLAG;
  }

  /** Whether its value is a string. One that is neither a string nor a flag is a number. */
  public boolean isText() {
    return form == Form.TEXT;
  }

  /** For a bound or a size, the sign of a change that allows fewer values. */
  public int tighteningSign() {
    return form == Form.LOWER_BOUND ? 1 : -1;
  }

  /**
   * For {@link #MINIMUM} and {@link #MAXIMUM}, the flag that excludes the bound; otherwise null.
   */
  public @Nullable Keyword exclusiveFlag() {
    return this == MINIMUM ? EXCLUSIVE_MINIMUM : this == MAXIMUM ? EXCLUSIVE_MAXIMUM : null;
  }

  private boolean suits(String jsonType) {
    return sizedType.isEmpty() || sizedType.equals(jsonType);
  }
}
