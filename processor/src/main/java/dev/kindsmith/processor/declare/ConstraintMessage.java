package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Message;

/** Errors in how a constraint is written. */
enum ConstraintMessage implements Message {
  BOUND(
      "ConstraintValue",
      "@%s on %s() needs either a whole number or a decimal, as in @%1$s(1) or @%1$s(decimal = \"0.5\")."),
  NOT_JSON(
      "ConstraintValue",
      "@%s on %s() takes JSON, and %s is not. Text needs quotes of its own, as in \"\\\"Always\\\"\"."),
  NO_VALUES("ConstraintValue", "@Allowed on %s() lists no value. List some, or remove it."),
  ALLOWED_ON_ENUM(
      "ConstraintType",
      "%s() is an enum, whose constants are the allowed values. Remove @Allowed."),
  ITEMS_DEPTH(
      "ConstraintType",
      "@Items(depth = %d) needs that many levels of lists or maps, and %s() does not have them."),
  GIVEN_TWICE("ConstraintValue", "The items of %s() have @%s twice. Keep one."),
  NO_OBJECT(
      "ConstraintType",
      "@%s is for declared objects, or lists and maps of them, which %s() is not. Remove it."),
  ONE_OF("OneOf", "@%s on %s is not valid: %s."),
  UNNAMEABLE(
      "Rule",
      "CEL cannot name the field \"%s\", so @Immutable cannot stop its removal. Make it required, or write @Rule(\"self == oldSelf\").");

  private final String tag;
  private final String pattern;

  ConstraintMessage(String tag, String pattern) {
    this.tag = tag;
    this.pattern = pattern;
  }

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public String pattern() {
    return pattern;
  }
}
