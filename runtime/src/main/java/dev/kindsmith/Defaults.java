package dev.kindsmith;

import dev.kindsmith.internal.bind.Conversions;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;

/** Gives an object the form in which a server stores it, with no cluster. */
public final class Defaults {
  private Defaults() {}

  /**
   * A copy with a server's defaults, and without the unknown fields and the nulls that it drops. It
   * is not validated, and gains nothing that a cluster allocates or an admission plugin adds, such
   * as a uid, a Service's address or a Job's selector.
   *
   * @param object an output or Args of a kind, or of a type inside one
   * @throws IllegalArgumentException for any other value
   */
  @SuppressWarnings("unchecked") // The copy has the object's own shape.
  public static <T> T apply(T object) {
    Shape output = Validation.outputShape(object);

    Slotted stored =
        PlainDecoder.fromMap(
            output, new WritePipeline(output).created(Plain.asMap((Slotted) object)));
    Shape own = Shape.ofObject(object);
    return (T) (own.equals(output) ? stored : Conversions.convert(stored, own));
  }
}
