package dev.kindsmith.internal.server;

import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.apply.LayoutHints;
import dev.kindsmith.common.apply.MergeLayout;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a server divides an object among managers: by the class's schema, and by its own records. */
final class ServerLayout {
  private ServerLayout() {}

  static MergeLayout of(
      Shape shape,
      Map<String, @Nullable Object> live,
      List<Claim> claims,
      Map<String, @Nullable Object> intent) {
    MergeLayout layout = MergeLayout.of(shape.cursor());
    FieldSet owned = FieldSet.EMPTY;
    for (Claim claim : claims) {
      if (claim.apiVersion().equals(live.get("apiVersion"))) {
        layout.hints().learnParts(claim.fields());
        owned = owned.union(claim.fields());
      }
    }
    if (!shape.serving().builtIn()) {
      LayoutHints.learnWholes(layout, live, owned, ServerLayout::hasMoreThanDefaults);
    } else if (shape.isReadyMade()) {
      // These classes have the server's own schema, but not a later minor's fields.
      LayoutHints.learnWholes(layout, live, owned, (place, value) -> !place.isDescribed());
    } else {
      // Go code fills structs in ways that no schema tells, so only an intent shows one is atomic.
      LayoutHints.learnWholes(layout, live, owned, (place, value) -> !place.is(ValueKind.STRUCT));
      LayoutHints.learnWholes(layout, intent, owned, (place, value) -> true);
    }
    return layout;
  }

  /** Whether a custom resource's value cannot be one that was applied empty and then defaulted. */
  private static boolean hasMoreThanDefaults(SchemaCursor place, @Nullable Object value) {
    if (place.struct() == null) {
      return true;
    }
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
      SchemaCursor field = place.child(entry.getKey());
      Object found = entry.getValue();
      boolean isDefault =
          field.has(Facet.DEFAULT)
              && (found instanceof Map<?, ?> || Canonical.same(field.defaultValue(), found));
      if (field.isDescribed() ? !isDefault : place.keepsUnknown()) {
        return true;
      }
    }
    return false;
  }
}
