package dev.kindsmith.testing.internal.request;

import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a client wants objects: whole, or only their metadata. */
public enum AnswerForm {
  WHOLE,
  METADATA;

  private static final String METADATA_KIND = "PartialObjectMetadata";
  private static final String METADATA_VERSION = "meta.k8s.io/v1";

  /** The first form in an Accept header that can be served. A Table and protobuf cannot. */
  public static AnswerForm of(String accept) {
    for (String offer : accept.replace(" ", "").split(",", -1)) {
      if (offer.matches("(application/json|application/\\*|\\*/\\*|)(;.*)?")) {
        if (offer.contains(";as=" + METADATA_KIND)) {
          return METADATA;
        } else if (!offer.contains(";as=")) {
          return WHOLE;
        }
      }
    }
    throw new ApiError(406, "FakeCluster answers in JSON, with whole objects or their metadata.");
  }

  /** An object in this form. A Status has only one. */
  public Map<String, @Nullable Object> object(Map<String, @Nullable Object> object) {
    boolean isStatus = "Status".equals(object.get("kind")) && "v1".equals(object.get("apiVersion"));
    return this == WHOLE || isStatus
        ? object
        : Bodies.present(
            "kind",
            METADATA_KIND,
            "apiVersion",
            METADATA_VERSION,
            "metadata",
            object.get("metadata"));
  }

  public Map<String, @Nullable Object> list(
      HostedKind kind,
      Map<String, @Nullable Object> metadata,
      List<Map<String, @Nullable Object>> objects) {
    Map<String, @Nullable Object> listMetadata = new LinkedHashMap<>(metadata);
    if (this == WHOLE && !kind.isBuiltIn()) {
      listMetadata.putIfAbsent("continue", "");
    }
    return Bodies.present(
        "kind",
        this == WHOLE ? Serving.listKind(kind.shape().schema()) : METADATA_KIND + "List",
        "apiVersion",
        this == WHOLE ? kind.type().apiVersion() : METADATA_VERSION,
        "metadata",
        listMetadata,
        "items",
        objects.stream().map(object -> item(kind, object)).toList());
  }

  /** The items of a built-in kind's list do not repeat its kind. */
  private Map<String, @Nullable Object> item(
      HostedKind kind, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> item = new LinkedHashMap<>(object(object));
    if (this == WHOLE && kind.isBuiltIn()) {
      item.keySet().removeAll(Set.of("apiVersion", "kind"));
    }
    return item;
  }
}
