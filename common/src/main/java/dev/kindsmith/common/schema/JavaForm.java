package dev.kindsmith.common.schema;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Java type that a declaration may use for a value, other than the usual class of its {@link
 * ValueKind}. The value is stored, checked and patched as its kind is; only accessors and builders
 * differ. Each class's name is part of the stored format.
 */
public enum JavaForm {
  SET("java.util.Set", ValueKind.LIST, null),
  LOCAL_DATE("java.time.LocalDate", ValueKind.STRING, "date"),
  OFFSET_DATE_TIME("java.time.OffsetDateTime", ValueKind.STRING, "date-time"),
  URI("java.net.URI", ValueKind.STRING, "uri"),
  UUID("java.util.UUID", ValueKind.STRING, "uuid"),
  INSTANT("java.time.Instant", ValueKind.TIME, null),
  DURATION("java.time.Duration", ValueKind.DURATION, null),
  BYTE_ARRAY("byte[]", ValueKind.BYTES, null);

  private static final Map<String, JavaForm> BY_CLASS = new HashMap<>();

  static {
    for (JavaForm form : values()) {
      BY_CLASS.put(form.className, form);
    }
  }

  private final String className;
  private final ValueKind kind;
  private final @Nullable String format;

  JavaForm(String className, ValueKind kind, @Nullable String format) {
    this.className = className;
    this.kind = kind;
    this.format = format;
  }

  /** The form for a class's qualified name, or null. */
  public static @Nullable JavaForm named(@Nullable String className) {
    return BY_CLASS.get(className);
  }

  /** The form that one level of a type was declared in, or null. */
  public static @Nullable JavaForm of(ValueType type) {
    return named(type.facets().get(Facet.JAVA_FORM));
  }

  /**
   * The form in which accessors give one level of a type, or null if they give its kind's class.
   */
  public static @Nullable JavaForm readFrom(ValueType type) {
    JavaForm form = of(type);
    // An Instant is read as a Time, for example, which keeps its spelling. Builders take both.
    return form != null && (form == SET || form.kind == ValueKind.STRING) ? form : null;
  }

  /** Whether accessors must convert the stored value, or a part of it. A map's keys count. */
  public static boolean isConverted(ValueType type) {
    return readFrom(type) != null
        || type.hasEnumKeys()
        || (type.element() != null && isConverted(type.element()));
  }

  /** The qualified name of the class. */
  public String className() {
    return className;
  }

  /** The type for a value of this form. A set still lacks its element. */
  public ValueType type() {
    Facets facets = Facets.NONE.with(Facet.JAVA_FORM, className);
    if (this == SET) {
      facets = facets.with(Facet.LIST_SET).with(Facet.MERGE);
    } else if (format != null) {
      facets = facets.with(Facet.FORMAT, format);
    }
    return ValueType.of(kind).with(facets);
  }
}
