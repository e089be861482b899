package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.DeletionMarks;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses a typed patch's {@link DeletionMarks} in a format that would send them as data. */
public final class ItemDeletions {
  private static final String USE_A_DIFF =
      " To delete just that item, " + PartialLists.EDIT_THE_OBJECT + ".";

  private final PatchFormat format;

  private ItemDeletions(PatchFormat format) {
    this.format = format;
  }

  /** Throws if the patch deletes an item of a list, and the format cannot say just that. */
  public static void check(Map<String, ?> patch, SchemaCursor top, PatchFormat format) {
    SchemaValue.of(top, patch).walkDeclared(new ItemDeletions(format)::visit);
  }

  private boolean visit(SchemaValue at) {
    SchemaValue holder = at.parent();
    if (holder == null) {
      return true;
    }
    SchemaCursor place = holder.place();
    if (!place.listKeys().isEmpty() && DeletionMarks.isDeletion(at.value())) {
      check(place, holder.path());
    } else if (place.is(ValueKind.STRUCT) && at.key().startsWith(DeletionMarks.FROM_SET)) {
      String set = at.key().substring(DeletionMarks.FROM_SET.length());
      check(place.declaredChild(set), holder.path().then(set));
    }
    return at.hasDescribedParts() && !at.place().is(ValueKind.GENERIC_RESOURCE);
  }

  private void check(SchemaCursor list, ValuePath path) {
    String problem =
        switch (format) {
          case APPLY ->
              "an apply cannot express. Leave the item out to give it up, or remove it with"
                  + " Patches.strategic or a diff.";
          case MERGE ->
              "a merge patch cannot express, as it replaces a list whole. For a built-in kind use"
                  + " Patches.strategic."
                  + USE_A_DIFF;
          case STRATEGIC -> strategicProblem(list);
          case JSON -> "a JSON patch cannot express.";
        };
    if (problem != null) {
      throw Inexpressible.at(path, "has the deletion of an item, which " + problem);
    }
  }

  private static @Nullable String strategicProblem(SchemaCursor list) {
    if (!list.has(Facet.MERGE)) {
      return "a strategic merge patch cannot express, as it replaces this list whole." + USE_A_DIFF;
    }
    return PartialLists.hasMoreKeysThanItsMergeKey(list)
        ? "a strategic merge patch cannot express: it would delete every item with that "
            + list.mergeKey()
            + "."
            + USE_A_DIFF
        : null;
  }
}
