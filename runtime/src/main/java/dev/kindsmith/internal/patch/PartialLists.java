package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Plain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a typed patch's partial list, which names only some items, in a format that would replace
 * the list or touch another item.
 */
public final class PartialLists {
  static final String EDIT_THE_OBJECT =
      "change the live object with Resources.edit, as in edit(name, live -> Patches.overlay(live, patch))";

  private final PatchFormat format;

  private PartialLists(PatchFormat format) {
    this.format = format;
  }

  /**
   * Throws if a merge patch, or a strategic one, would change more than the patch names.
   *
   * @param patch the view that {@code asMap()} gives, since a copy does not know what is partial
   */
  public static void check(Map<String, ?> patch, SchemaCursor top, PatchFormat format) {
    SchemaValue.of(top, patch).walkDeclared(new PartialLists(format)::visit);
  }

  /** Whether a field of the object is a partial list or map. */
  static boolean hasPartialPart(@Nullable Object view) {
    return Trees.object(view).values().stream().anyMatch(Plain::isPartial);
  }

  /**
   * Whether a strategic merge patch takes items that differ for one, as it does port 53 over TCP
   * and UDP.
   */
  static boolean hasMoreKeysThanItsMergeKey(SchemaCursor list) {
    return list.listKeys().stream().anyMatch(key -> !key.equals(list.mergeKey()));
  }

  private boolean visit(SchemaValue at) {
    SchemaCursor place = at.place();
    boolean isStrategic = format == PatchFormat.STRATEGIC;
    if (!(at.value() instanceof List<?>)) {
      if (isStrategic && place.has(Facet.REPLACE) && hasPartialPart(at.value())) {
        throw Inexpressible.at(
            at.path(),
            "has only some of its parts, but a strategic merge patch would replace it whole. To keep the others, "
                + EDIT_THE_OBJECT
                + ". To replace it, set its fields whole.");
      }
      return true;
    }
    boolean merges = isStrategic && place.has(Facet.MERGE);
    if (Plain.isPartial(at.value()) && !merges) {
      throw refusal(
          at,
          (isStrategic ? "a strategic merge patch" : "a merge patch")
              + " would replace the whole list",
          " To replace the list, set it whole.");
    } else if (Plain.isPartial(at.value()) && hasMoreKeysThanItsMergeKey(place)) {
      throw refusal(
          at, "a strategic merge patch would touch any item with the same " + place.mergeKey(), "");
    }
    // A list that is replaced whole takes its items' own lists along, as its author asked.
    return merges;
  }

  private IllegalArgumentException refusal(SchemaValue list, String harm, String alternative) {
    SchemaCursor place = list.place();
    boolean suitsStrategic = place.has(Facet.MERGE) && !hasMoreKeysThanItsMergeKey(place);
    return Inexpressible.at(
        list.path(),
        "has only the items that were added, put or removed, but "
            + harm
            + ". To keep the others, "
            + EDIT_THE_OBJECT
            + (suitsStrategic ? ", or for a built-in kind use Patches.strategic" : "")
            + (place.listType() == ListType.ATOMIC ? "." : ", or use Patches.apply.")
            + alternative);
  }
}
