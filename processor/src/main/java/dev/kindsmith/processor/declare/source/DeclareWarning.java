package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.model.Message;

/** Warnings about an interface that works, though not as its author is likely to think. */
public final class DeclareWarning {
  public static final Message GETTER =
      Message.warning(
          "BeanNames",
          "%1$s() is written to JSON as \"%1$s\". For \"%2$s\", write @K8sOutput(beanNames = true), or"
              + " call the method %2$s(). To keep the name, give it @Wire(\"%1$s\").");
  public static final Message FOREIGN =
      Message.warning("ForeignAnnotation", "@%s has no effect on a Kindsmith declaration. %s");
  public static final Message SEALED =
      Message.warning(
          "Sealed",
          "%s is sealed, but its classes get none of its subtypes' fields, and a server drops their"
              + " data. "
              + DeclareMessage.ALTERNATIVES);
  public static final Message UNNAMEABLE_ENUM =
      Message.warning(
          "HiddenEnum",
          "Callers in other packages cannot name %s, because what encloses it is not public. Make that"
              + " public, or give the enum a file of its own.");
  public static final Message TWO_WIRE_NAMES =
      Message.warning(
          "MarkerConflict",
          "%s is given the wire names \"%s\" and \"%s\". The second is used. Keep one.");
  public static final Message TWO_MARKERS =
      Message.warning(
          "MarkerConflict",
          "%s() has a different %s in %s and in %s. The second is used. Keep one, or make them agree.");

  private DeclareWarning() {}
}
