package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds every value that does not fit its type, where a decoder stops at the first. */
public final class Misfits {
  private final Consumer<Mismatch> found;
  private int count;

  private Misfits(Consumer<Mismatch> found) {
    this.found = found;
  }

  /** The object; or null, once each mismatch has been passed on with its path. */
  public static @Nullable Slotted decode(Shape shape, Map<?, ?> map, Consumer<Mismatch> found) {
    try {
      return PlainDecoder.KEEPING_NULLS.struct(shape, map, 0);
    } catch (Mismatch first) {
      Misfits misfits = new Misfits(found);
      misfits.visit(shape.cursor(), map, ValuePath.TOP, false);
      // Only a whole object shows some mismatches, such as a nested resource of another kind.
      if (misfits.count == 0) {
        found.accept(first);
      }
      return null;
    }
  }

  private void visit(
      SchemaCursor place, @Nullable Object value, ValuePath path, boolean inSensitive) {
    boolean isSensitive = inSensitive || place.has(Facet.SENSITIVE);
    if (place.is(ValueKind.LIST) && value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        visit(place.item(), items.get(i), path.then(i), isSensitive);
      }
    } else if (value instanceof Map<?, ?>
        && (place.is(ValueKind.MAP) || place.declaredType() != null)) {
      for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
        visit(
            place.declaredChild(entry.getKey()),
            entry.getValue(),
            path.then(entry.getKey()),
            isSensitive);
      }
    } else if (place.isDescribed()) {
      try {
        PlainDecoder.KEEPING_NULLS.value(Type.at(place), value, 0);
      } catch (Mismatch mismatch) {
        count++;
        found.accept((isSensitive ? mismatch.hidingValue() : mismatch).below(path));
      }
    }
  }
}
