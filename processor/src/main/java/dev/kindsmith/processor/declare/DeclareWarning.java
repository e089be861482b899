package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Message;

/** Warnings about an interface that works, though not as its author is likely to think. */
enum DeclareWarning implements Message {
  GETTER(
      "BeanNames",
      "%1$s() is written to JSON as \"%1$s\". For \"%2$s\", write @K8sOutput(beanNames = true), or"
          + " call the method %2$s(). To keep the name, give it @Wire(\"%1$s\")."),
  FOREIGN("ForeignAnnotation", "@%s has no effect on a Kindsmith declaration. %s"),
  SEALED(
      "Sealed",
      "%s is sealed, but its classes get none of its subtypes' fields, and a server drops their"
          + " data. "
          + DeclareMessage.ALTERNATIVES),
  UNNAMEABLE_ENUM(
      "HiddenEnum",
      "Callers in other packages cannot name %s, because what encloses it is not public. Make that"
          + " public, or give the enum a file of its own."),
  TWO_WIRE_NAMES(
      "MarkerConflict",
      "%s is given the wire names \"%s\" and \"%s\". The second is used. Keep one."),
  TWO_MARKERS(
      "MarkerConflict",
      "%s() has a different %s in %s and in %s. The second is used. Keep one, or make them agree.");

  private final String tag;
  private final String pattern;

  DeclareWarning(String tag, String pattern) {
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

  @Override
  public boolean isWarning() {
    return true;
  }
}
