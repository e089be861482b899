package dev.kindsmith.internal.store;

import dev.kindsmith.common.schema.ValueKind;

/** Which parts of an object may hold a secret, besides the fields that are marked as sensitive. */
public final class Secrecy {
  private Secrecy() {}

  /**
   * Whether the class reaches a sensitive field, or an object of any kind, which may be a Secret.
   * Then so may its annotations, since kubectl, kapp and others keep a copy of the whole object in
   * one.
   */
  public static boolean mayHoldSecrets(Shape shape) {
    return shape.cursor().mayHoldSecrets();
  }

  /**
   * Whether the class's unknown fields may be sensitive: a Secret read as a generic resource has no
   * others.
   */
  public static boolean hidesUnknown(Shape shape) {
    for (Field field : shape.fields) {
      if (field.isSensitive()) {
        return true;
      }
    }
    return shape.schema().isGeneric();
  }

  /** Whether the field is the annotations of some object's metadata. */
  public static boolean isAnnotations(Field field) {
    return field.type().kind() == ValueKind.MAP && field.wireName().equals("annotations");
  }
}
