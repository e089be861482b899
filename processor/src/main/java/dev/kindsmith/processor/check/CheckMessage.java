package dev.kindsmith.processor.check;

import dev.kindsmith.processor.model.Message;

/** Errors in what a declaration says. */
enum CheckMessage implements Message {
  RESERVED_NAME(
      "ReservedName",
      "%1$s() is a name that generated classes need. Rename the method, and keep its JSON name with"
          + " @Wire(\"%2$s\")."),
  SUPPLIED_FIELD("ReservedName", "@K8sResource already supplies the field %s. Remove %s()."),
  DUPLICATE_WIRE(
      "DuplicateWire", "%s() and %s() both have the wire name \"%s\". Give one another @Wire."),
  NESTED_PATCH(
      "NestedPatch", "%s() uses %s, which has no Patch class. Mark its declaration @K8sPatch too."),
  HIDDEN_BY_BUILDER(
      "TypeName",
      "%s() uses a class called Builder, which the generated builder would hide. Move it into a"
          + " named package."),
  TOO_MANY_PARAMETERS(
      "TooManyParameters",
      "%s has more fields than a Java constructor can take. Write @K8sOutput(constructor = false),"
          + " and use the builders."),
  RESOURCE_NAME("Resource", "\"%s\" cannot be a resource's %s. Write one such as \"%s\"."),
  MARKER_TYPE("Marker", "@%s is for %s, which %s() is not. Remove it, or change the type."),
  MARKER_CONFLICT(
      "Marker", "%s() can merge in only one way. Keep one of @ListKeys, @ListSet and @Atomic."),
  LIST_KEY(
      "ListKeys", "The keys of %s() must be wire names of its items' scalar fields, each once. %s");

  private final String tag;
  private final String pattern;

  CheckMessage(String tag, String pattern) {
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
