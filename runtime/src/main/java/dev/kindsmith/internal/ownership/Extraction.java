package dev.kindsmith.internal.ownership;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes from a live object the fields that one manager applied. */
public final class Extraction {
  private final boolean isBuiltIn;
  private boolean lacksAField;

  private Extraction(boolean isBuiltIn) {
    this.isBuiltIn = isBuiltIn;
  }

  /** The manager's fields, and those that name the object. */
  public static Map<String, @Nullable Object> of(
      K8sObject object, String manager, String subresource) {
    Ownership owned = Ownership.of(object, manager, subresource);
    Extraction extraction =
        new Extraction(Serving.isBuiltIn(Shape.ofObject(object), object.apiVersion()));
    Map<String, @Nullable Object> fields =
        extraction.object(
            owned.live(), owned.ours(), owned.theirs(), Shape.ofObject(object).cursor());
    if (extraction.lacksAField && !owned.isInLiveVersion()) {
      // Applying an extract that lacks them would delete those fields.
      throw new IllegalArgumentException(
          String.format(
              "%s applied this %s as %s, and owns fields that it lacks as %s. Read it as %3$s.",
              manager, object.kind(), owned.apiVersion(), object.apiVersion()));
    }
    Map<String, @Nullable Object> metadata = Trees.object(fields.get("metadata"));
    metadata.putAll(Trees.pick(owned.live().get("metadata"), Set.of("name", "namespace")));
    fields.put("metadata", metadata);
    return fields;
  }

  private Map<String, @Nullable Object> object(
      Map<String, @Nullable Object> live, FieldSet ours, FieldSet theirs, SchemaCursor schema) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Map.Entry<String, FieldSet> owned : ours.fields().entrySet()) {
      String name = owned.getKey();
      SchemaCursor child = schema.child(name);
      Object value = live.get(name);
      if (value != null) {
        Extraction inner = schema.isMetadata(name) ? new Extraction(true) : this;
        fields.put(name, inner.value(value, owned.getValue(), theirs.field(name), child));
      } else if (live.containsKey(name) && child.keepsNull()) {
        fields.put(name, null);
      } else {
        lacksAField = true;
        Object empty = isBuiltIn ? droppedValue(name, child) : null;
        if (empty != null) {
          fields.put(name, empty);
        }
      }
    }
    return fields;
  }

  /**
   * The empty value that a server dropped from an owned field, where applying it is sure to change
   * nothing. It is not for other scalars: a {@code runAsUser} applied as null must not become 0.
   */
  private static @Nullable Object droppedValue(String name, SchemaCursor schema) {
    if (schema.is(ValueKind.LIST)) {
      return List.of();
    } else if (schema.is(ValueKind.MAP)) {
      return Map.of();
    }
    return schema.is(ValueKind.STRING) && name.equals("value") ? "" : null;
  }

  private Object value(Object live, FieldSet ours, FieldSet theirs, SchemaCursor schema) {
    if (live instanceof List<?> list) {
      return ours.isLeaf() && theirs.isLeaf() ? list : items(list, ours, theirs, schema.item());
    } else if (!(live instanceof Map<?, ?>)) {
      return live;
    }
    // A struct that was applied empty is a leaf too, but what is in it now are a server's defaults.
    boolean isWhole =
        ours.isLeaf()
            && theirs.isLeaf()
            && (schema.has(Facet.ATOMIC) || !schema.is(ValueKind.STRUCT));
    return isWhole ? live : object(Trees.object(live), ours, theirs, schema);
  }

  private List<@Nullable Object> items(
      List<?> live, FieldSet ours, FieldSet theirs, SchemaCursor schema) {
    List<@Nullable Object> items = new ArrayList<>();
    Map<String, FieldSet> wanted = new HashMap<>(ours.items());
    for (Object item : live) {
      String identity = ours.identify(item);
      FieldSet owned = wanted.remove(identity);
      if (owned != null) {
        items.add(
            owned.isLeaf()
                ? item
                : object(Trees.object(item), owned, theirs.item(identity), schema));
      }
    }
    return items;
  }
}
