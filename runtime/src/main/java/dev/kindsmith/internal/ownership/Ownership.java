package dev.kindsmith.internal.ownership;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sObject;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.meta.v1.ManagedFieldsEntry;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    restoreStringData(live);
    return new Ownership(live, FieldSet.of(ours), FieldSet.of(theirs), apiVersion);
  }

  boolean isInLiveVersion() {
    return apiVersion.equals(live.get("apiVersion"));
  }

  /**
   * Gives a Secret the {@code stringData} that would yield its {@code data}, which is all it has.
   */
  private static void restoreStringData(Map<String, @Nullable Object> object) {
    if (!"v1".equals(object.get("apiVersion")) || !"Secret".equals(object.get("kind"))) {
      return;
    }
    Map<String, @Nullable Object> texts = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(object.get("data")).entrySet()) {
      byte[] bytes = Base64.getMimeDecoder().decode(Objects.toString(entry.getValue(), ""));
      String text = new String(bytes, StandardCharsets.UTF_8);
      if (Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8))) {
        texts.put(entry.getKey(), text);
      }
    }
    object.putIfAbsent("stringData", texts);
  }
}
