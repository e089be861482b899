package dev.kindsmith.pulumi.spi;

import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ResourceArgs;
import dev.kindsmith.pulumi.internal.Sender;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The base of a resource's inputs. Pulumi reads them from the subclass's annotated fields. */
public abstract class InitArgs extends ResourceArgs {
  /** The fields as the builder had them. */
  final Map<Object, @Nullable Object> given;

  private final Map<String, Object> properties;

  /**
   * Checks every value that is known. Those in Outputs are checked when they become known.
   *
   * @param patch whether required fields may be absent
   */
  protected InitArgs(InputBuilder<?> builder, boolean patch) {
    Set<String> carried =
        Arrays.stream(getClass().getDeclaredFields())
            .flatMap(field -> Stream.ofNullable(field.getAnnotation(Import.class)))
            .map(Import::name)
            .collect(Collectors.toSet());
    this.given = builder.fields.copy();
    this.properties = Sender.properties(getClass().getSimpleName(), builder.fields, patch, carried);
  }

  /** What Pulumi is to send for a field, or null. */
  protected final @Nullable Object property(String field) {
    return properties.get(field);
  }
}
