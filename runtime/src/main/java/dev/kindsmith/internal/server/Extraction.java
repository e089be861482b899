package dev.kindsmith.internal.server;

import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.MergeLayout;
import dev.kindsmith.common.apply.ValueFields;
import dev.kindsmith.common.builtin.GoFields;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.patch.Nulls;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.meta.v1.ObjectMeta;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes from a live object the fields that one manager applied. */
final class Extraction implements ValueFields.Gaps {
  private final boolean isBuiltIn;
  private boolean lacksAField;

  private Extraction(boolean isBuiltIn) {
    this.isBuiltIn = isBuiltIn;
  }

  /** The claim's fields, and those that name the object. */
  static Map<String, @Nullable Object> of(
      Shape shape, Map<String, @Nullable Object> live, Claim claim, MergeLayout layout) {
    Map<String, @Nullable Object> source = new LinkedHashMap<>(live);
    StringData.restore(source);
    Extraction gaps = new Extraction(shape.serving().builtIn());
    Map<String, @Nullable Object> fields =
        Trees.object(ValueFields.extract(source, claim.fields(), layout, gaps));
    Object apiVersion = live.get("apiVersion");
    if (gaps.lacksAField && !claim.apiVersion().equals(apiVersion)) {
      // Applying an extract that lacks them would delete those fields.
      throw new IllegalArgumentException(
          String.format(
              "%s applied this %s as %s, and owns fields that it lacks as %s. Read it as %3$s.",
              claim.manager(), live.get("kind"), claim.apiVersion(), apiVersion));
    }
    Map<String, @Nullable Object> metadata =
        new LinkedHashMap<>(Trees.object(fields.get("metadata")));
    metadata.putAll(Trees.pick(live.get("metadata"), Set.of("name", "namespace")));
    fields.put("metadata", metadata);
    // A built-in kind's null, and one that a field may not keep, would be a removal in a Patch.
    return Trees.object(
        Nulls.filter(fields, shape.cursor(), ValuePath.TOP, (place, path) -> place.keepsNull()));
  }

  /**
   * The empty value that a server dropped from an owned field, where applying it is sure to change
   * nothing. It is not for a pointer: a {@code runAsUser} applied as null must not become 0.
   */
  @Override
  public @Nullable Object fill(SchemaCursor parent, String field) {
    lacksAField = true;
    SchemaCursor place = parent.child(field);
    if (!isBuiltIn && parent.declaredType() != Shape.of(ObjectMeta.class)) {
      return null;
    } else if (place.is(ValueKind.LIST) || place.is(ValueKind.MAP)) {
      return place.is(ValueKind.LIST) ? List.of() : Map.of();
    }
    boolean dropsZero =
        GoFields.knows(parent)
            ? GoFields.of(parent, field) == GoFields.Treatment.ZERO_DROPPED
            : place.is(ValueKind.STRING) && (field.equals("value") || field.equals("name"));
    return dropsZero ? GoFields.zero(place) : null;
  }
}
