package dev.kindsmith.pulumi;

import com.pulumi.core.Output;
import dev.kindsmith.pulumi.internal.Exporter;
import java.util.Objects;

/** Makes stack outputs of generated objects, which Pulumi's own serializer does not know. */
public final class Exports {
  private Exports() {}

  /**
   * The value as its JSON, for {@code Context.export}. A generated object that holds anything which
   * its {@code toString} hides is a secret as a whole, and a secret Output stays one. As everywhere
   * in Pulumi, a null in an object is left out.
   *
   * @param value a generated object, a value such as a {@code Quantity}, or an Output, Optional,
   *     list or map of these
   * @throws dev.kindsmith.K8sJsonException if Pulumi cannot carry some part. A part in an Output
   *     fails the program once it is known
   */
  public static Output<Object> of(Object value) {
    return Exporter.output(Objects.requireNonNull(value, "value"));
  }
}
