package dev.kindsmith;

import dev.kindsmith.internal.bind.Conversions;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;

/** Gives a custom resource the form in which a server stores it, with no cluster. */
public final class Defaults {
  private Defaults() {}

  /**
   * A copy with the schema's defaults, and without the unknown fields and the nulls that a server
   * drops. It is not validated, and gains no uid, generation or other metadata.
   *
   * @param object an output or Args of a custom resource, or of a type inside one
   * @throws IllegalArgumentException for any other value, and for a built-in type, whose defaults
   *     are in a server's code and not in its schema
   */
  @SuppressWarnings("unchecked") // The copy has the object's own shape.
  public static <T> T apply(T object) {
    Shape output = Validation.outputShape(object);
    if (output.serving().builtIn()) {
      throw new IllegalArgumentException(
          output.name()
              + " is built in, so only a server knows its defaults. Ask one with a dry run.");
    }
    Slotted stored =
        PlainDecoder.fromMap(
            output, new WritePipeline(output).stored(Plain.asMap((Slotted) object)));
    Shape own = Shape.ofObject(object);
    return (T) (own.equals(output) ? stored : Conversions.convert(stored, own));
  }
}
