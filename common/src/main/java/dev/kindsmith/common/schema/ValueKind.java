package dev.kindsmith.common.schema;

/** The sorts of value that a field can hold. Each token is part of the stored format. */
public enum ValueKind {
  STRING("string"),
  INT("int"),
  LONG("long"),
  DOUBLE("double"),
  BOOLEAN("boolean"),
  INT_OR_STRING("intOrString"),
  QUANTITY("quantity"),
  TIME("time"),
  MICRO_TIME("microTime"),
  BYTES("bytes"),
  JSON("json"),
  GENERIC_RESOURCE("resource"),
  /** A Java enum. Imported enums are {@link #STRING} with {@link Facet#ENUM}. */
  ENUM("enum"),
  /** A generated class. */
  STRUCT("struct"),
  LIST("list"),
  MAP("map"),
  DURATION("duration");

  final String token;

  ValueKind(String token) {
    this.token = token;
  }

  /** Whether this is a list or a map. */
  public boolean isCollection() {
    return this == LIST || this == MAP;
  }

  /** Whether the JSON form is always a string, a number or a boolean. */
  public boolean isScalar() {
    return !isCollection() && this != STRUCT && this != JSON && this != GENERIC_RESOURCE;
  }
}
