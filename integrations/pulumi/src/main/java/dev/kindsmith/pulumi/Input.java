package dev.kindsmith.pulumi;

import com.pulumi.core.Output;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A {@code T} in which Pulumi {@code Output}s may stand at any depth. Unlike an {@code Output<T>},
 * it keeps its other parts known in a preview.
 *
 * <p>Generated input classes are Inputs, and the methods here make the lists, maps and JSON that
 * have no class of their own. Only Kindsmith implements this.
 *
 * @param <T> what it is once every value is known
 */
public interface Input<T> {
  /** A known value, to stand beside others in a list or a map. */
  static <T> Input<T> of(T value) {
    return new UntypedInput<>(Objects.requireNonNull(value, "value"));
  }

  /** A value that may not be known yet, to stand beside others in a list or a map. */
  static <T> Input<T> of(Output<T> value) {
    return new UntypedInput<>(Objects.requireNonNull(value, "value"));
  }

  /** A list of inputs. */
  static <T> Input<List<T>> list(List<? extends Input<T>> items) {
    return new UntypedInput<>(Objects.requireNonNull(items, "items"));
  }

  /** A map of inputs. */
  static <T> Input<Map<String, T>> map(Map<String, ? extends Input<T>> entries) {
    return new UntypedInput<>(Objects.requireNonNull(entries, "entries"));
  }

  /**
   * Free-form JSON: whatever {@link JsonValue#of} takes, with Outputs and Inputs at any depth. A
   * part that has no JSON form is an error when the resource's inputs are built.
   */
  static Input<JsonValue> json(Object value) {
    return new UntypedInput<>(Objects.requireNonNull(value, "value"));
  }

  /** An embedded object of any kind, whose fields are given as for {@link #json}. */
  static Input<GenericResource> resource(Map<String, ?> fields) {
    return new UntypedInput<>(Objects.requireNonNull(fields, "fields"));
  }
}
