package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds every value that does not fit its type, where a decoder stops at the first. */
public final class TypeErrors {
  private TypeErrors() {}

  /** The object; or null, once each mismatch has been passed on with its path. */
  public static @Nullable Slotted decode(Shape shape, Map<?, ?> map, Consumer<Mismatch> found) {
    try {
      return PlainDecoder.KEEPING_NULLS.struct(shape, map, 0);
    } catch (Mismatch first) {
      List<Mismatch> all = new ArrayList<>();
      SchemaValue.of(shape.cursor(), map)
          .walkDeclared(
              at -> {
                if (!at.hasDescribedParts() && at.place().isDescribed()) {
                  try {
                    PlainDecoder.KEEPING_NULLS.value(Type.at(at.place()), at.value(), 0);
                  } catch (Mismatch mismatch) {
                    all.add(
                        (at.isSensitive() ? mismatch.hidingValue() : mismatch).below(at.path()));
                  }
                }
                return at.hasDescribedParts();
              });
      // Only a whole object shows some mismatches, such as a nested resource of another kind.
      (all.isEmpty() ? List.of(first) : all).forEach(found);
      return null;
    }
  }
}
