package dev.kindsmith.pulumi.spi;

import dev.kindsmith.pulumi.internal.Fields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated input builder. A builder is not thread-safe, and may be used again
 * after it has built. Each helper takes two parameters or more, so that none can meet a setter.
 *
 * @param <B> the builder's own class
 */
@SuppressWarnings("unchecked") // A generated builder names itself.
public abstract class InputBuilder<B> {
  final Fields fields;

  /** Starts as a copy of a generated object, an input or a resource's inputs; or else empty. */
  protected InputBuilder(Class<?> outputClass, @Nullable Object source) {
    this.fields = new Fields(outputClass);
    if (source != null) {
      fields.startFrom(source instanceof InitArgs args ? args.given : source);
    }
  }

  /** Sets a field, or with null unsets it. */
  protected final B set(String field, @Nullable Object value) {
    fields.set(field, value);
    return (B) this;
  }

  /** Appends to a list. */
  protected final B add(String field, @Nullable Object item) {
    fields.add(field, item);
    return (B) this;
  }

  /** Sets a map's key, or with null unsets it. */
  protected final B put(String field, String key, @Nullable Object value) {
    fields.put(field, key, value);
    return (B) this;
  }

  /** Edits a nested object, or starts one, through a new builder of its type. */
  protected final <N extends InputBuilder<N>> B edit(String field, Consumer<N> edit, N nested) {
    fields.edit(field, fieldsOf(nested), () -> edit.accept(nested));
    return (B) this;
  }

  /** Edits a list's item. */
  protected final <N extends InputBuilder<N>> B edit(
      String field, int index, Consumer<N> edit, N nested) {
    fields.editItem(field, index, fieldsOf(nested), () -> edit.accept(nested));
    return (B) this;
  }

  /** Edits a map's value, or starts one. */
  protected final <N extends InputBuilder<N>> B edit(
      String field, String key, Consumer<N> edit, N nested) {
    fields.editEntry(field, key, fieldsOf(nested), () -> edit.accept(nested));
    return (B) this;
  }

  private static Fields fieldsOf(InputBuilder<?> builder) {
    return builder.fields;
  }
}
