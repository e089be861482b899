package dev.kindsmith.processor.check;

import dev.kindsmith.processor.model.Message;

/** Errors in what a declaration says. */
final class CheckMessage {
  static final Message RESERVED_NAME =
      Message.error(
          "ReservedName",
          "%1$s() is a name that generated classes need. Rename the method, and keep its JSON name with"
              + " @Wire(\"%2$s\").");
  static final Message CAPTURED_METHOD =
      Message.error(
          "ReservedName",
          "%1$s() would take the builder's method %2$s from %3$s(), so a call meant for one field could change the other. Rename %1$s(), and keep its JSON name with @Wire(\"%4$s\").");
  static final Message SUPPLIED_FIELD =
      Message.error("ReservedName", "@K8sResource already supplies the field %s. Remove %s().");
  static final Message DUPLICATE_WIRE =
      Message.error(
          "DuplicateWire", "%s() and %s() both have the wire name \"%s\". Give one another @Wire.");
  static final Message NESTED_PATCH =
      Message.error(
          "NestedPatch",
          "%s() uses %s, which has no Patch class. Mark its declaration @K8sPatch too.");
  static final Message HIDDEN_BY_BUILDER =
      Message.error(
          "TypeName",
          "%s() uses a class called Builder, which the generated builder would hide. Move it into a"
              + " named package.");
  static final Message TOO_MANY_PARAMETERS =
      Message.error(
          "TooManyParameters",
          "%s has more fields than a Java constructor can take. Write @K8sOutput(constructor = false),"
              + " and use the builders.");
  static final Message RESOURCE_NAME =
      Message.error("Resource", "\"%s\" cannot be a resource's %s. Write one such as \"%s\".");
  static final Message MARKER_TYPE =
      Message.error("Marker", "@%s is for %s, which %s() is not. Remove it, or change the type.");
  static final Message MARKER_CONFLICT =
      Message.error(
          "Marker", "%s() can merge in only one way. Keep one of @ListKeys, @ListSet and @Atomic.");
  static final Message LIST_KEY =
      Message.error(
          "ListKeys",
          "The keys of %s() must be wire names of its items' scalar fields, each once. %s");

  static final Message SENSITIVE_KEY =
      Message.error(
          "Sensitive",
          "The key \"%s\" of %s() is @Sensitive, but a server shows list keys in managedFields and in conflicts. Key the list by another field, or make it @Atomic.");
  static final Message SENSITIVE_ITEMS =
      Message.error(
          "Sensitive",
          "%s() is @Sensitive and holds a set or a list with keys, but a server shows those items and keys in managedFields and in conflicts. Declare a plain List, mark the object that holds it @Atomic, or mark only the items' other fields @Sensitive.");

  private CheckMessage() {}
}
