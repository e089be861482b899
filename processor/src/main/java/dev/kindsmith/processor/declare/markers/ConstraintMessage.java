package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.model.Message;

/** Errors in how a constraint is written. */
final class ConstraintMessage {
  static final Message BOUND =
      Message.error(
          "ConstraintValue",
          "@%s on %s() needs either a whole number or a decimal, as in @%1$s(1) or @%1$s(decimal = \"0.5\").");
  static final Message NOT_JSON =
      Message.error(
          "ConstraintValue",
          "@%s on %s() takes JSON, and %s is not. Inside a list or an object, text needs quotes of its own, as in \"[\\\"a\\\"]\".");
  static final Message NO_VALUES =
      Message.error("ConstraintValue", "@Allowed on %s() lists no value. List some, or remove it.");
  static final Message ALLOWED_ON_ENUM =
      Message.error(
          "ConstraintType",
          "%s() is an enum, whose constants are the allowed values. Remove @Allowed.");
  static final Message ITEMS_DEPTH =
      Message.error(
          "ConstraintType",
          "@Items(depth = %d) needs that many levels of lists or maps, and %s() does not have them.");
  static final Message GIVEN_TWICE =
      Message.error("MarkerConflict", "%s has %s twice, with different values. Keep one.");
  static final Message ON_TYPE =
      Message.error("ConstraintType", "@%s says nothing of the type %s. Put it on a field.");
  static final Message ON_KEYS =
      Message.error(
          "ConstraintType",
          "A schema cannot constrain the keys of %s. Use an enum for them, or write a @Rule such as \"self.all(key, key != '')\".");
  static final Message OTHER_FORMAT =
      Message.error(
          "ConstraintType",
          "The type of %s() has the format %s. Remove @Format, or declare a String.");
  static final Message SIZE_OF_BYTES =
      Message.error(
          "ForeignAnnotation",
          "A server cannot count the bytes of %s(), only the characters of their base64. Use Kindsmith's @Size, with 4 characters for each 3 bytes.");
  static final Message NO_OBJECT =
      Message.error(
          "ConstraintType",
          "@%s is for declared objects, or lists and maps of them, which %s() is not. Remove it.");
  static final Message ONE_OF = Message.error("OneOf", "@%s on %s is not valid: %s.");
  static final Message UNNAMEABLE =
      Message.error(
          "Rule",
          "CEL cannot name the field \"%s\", so @Immutable cannot stop its removal. Make it required, or write @Rule(\"self == oldSelf\").");

  private ConstraintMessage() {}
}
