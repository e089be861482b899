package dev.kindsmith.pulumi.spi;

import dev.kindsmith.pulumi.internal.Fields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  /** Sets a map's key. */
  protected final B put(String field, String key, @Nullable Object value) {
    fields.put(field, key, value);
    return (B) this;
  }

  /** Sets a key of a map that has an enum's constants for keys. */
  protected final B put(String field, Enum<?> key, @Nullable Object value) {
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

  /** Edits or starts a value of a map that has an enum's constants for keys. */
  protected final <N extends InputBuilder<N>> B edit(
      String field, Enum<?> key, Consumer<N> edit, N nested) {
    fields.editEntry(field, key, fieldsOf(nested), () -> edit.accept(nested));
    return (B) this;
  }

  /** Edits the item of a list that has the keys, or appends one. */
  protected final <N extends InputBuilder<N>> B upsert(
      String field, Consumer<N> edit, N nested, @Nullable Object... keys) {
    fields.putItem(field, Arrays.asList(keys), fieldsOf(nested), () -> edit.accept(nested));
    return (B) this;
  }

  /** Drops a map's key, a set's value, or the items of a list that have the keys. */
  protected final B discard(String field, @Nullable Object key, @Nullable Object... moreKeys) {
    List<@Nullable Object> keys = new ArrayList<>(Arrays.asList(moreKeys));
    keys.add(0, key);
    fields.remove(field, keys);
    return (B) this;
  }

  private static Fields fieldsOf(InputBuilder<?> builder) {
    return builder.fields;
  }
}
