package dev.kindsmith.internal.ownership;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sObject;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.patch.BuiltIns;
import dev.kindsmith.meta.v1.ManagedFieldsEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one manager has applied to a live object.
 *
 * @param live the object as a tree
 * @param ours the manager's fields
 * @param theirs the fields of every other entry
 * @param apiVersion the version in which the manager's fields are named
 */
record Ownership(
    Map<String, @Nullable Object> live, FieldSet ours, FieldSet theirs, String apiVersion) {

  /** The subresource is empty for the object itself. */
  static Ownership of(K8sObject object, String manager, String subresource) {
    if (manager.isEmpty()) {
      throw new IllegalArgumentException("A field manager needs a name.");
    }
    List<JsonValue> ours = new ArrayList<>();
    List<JsonValue> theirs = new ArrayList<>();
    String apiVersion = object.apiVersion();
    for (ManagedFieldsEntry entry : object.metadata().managedFields()) {
      boolean isOurs =
          entry.manager().orElse("").equals(manager)
              && entry.operation().orElse("").equals("Apply")
              && entry.subresource().orElse("").equals(subresource);
      entry.fieldsV1().ifPresent(isOurs ? ours::add : theirs::add);
      if (isOurs) {
        apiVersion = entry.apiVersion().orElse(apiVersion);
      }
    }
    Map<String, @Nullable Object> live = Trees.copyObject(object.asMap());
    BuiltIns.restoreStringData(live);
    return new Ownership(live, FieldSet.of(ours), FieldSet.of(theirs), apiVersion);
  }

  boolean isInLiveVersion() {
    return apiVersion.equals(live.get("apiVersion"));
  }
}
