package dev.kindsmith.internal.conversion;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.operator.ConversionException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The annotation in which an object carries what its other versions had. Its text is a checksum, a
 * space, and JSON with a list of {@link Remainder}s for each apiVersion.
 */
public final class RemainderAnnotation {
  public static final String KEY = "kindsmith.dev/conversion";

  /** The parts of the metadata that a conversion may change. */
  static final List<String> OPEN_METADATA = List.of("labels", "annotations");

  /** A server's limit on all the keys and values of an object's annotations. */
  private static final int MOST_BYTES = 256 * 1024;

  /** How many of the annotations and the metadata around them were made just to hold this one. */
  private static final String MADE = "made";

  private static final String VERSIONS = "versions";

  private final Map<String, List<Remainder>> byVersion = new TreeMap<>();

  private RemainderAnnotation() {}

  /** Reads the annotation, if there is one, and takes it off the object. */
  static RemainderAnnotation takeFrom(Map<String, @Nullable Object> object) {
    RemainderAnnotation annotation = new RemainderAnnotation();
    Map<String, @Nullable Object> metadata = Trees.object(object.get("metadata"));
    Map<String, @Nullable Object> annotations = Trees.object(metadata.get("annotations"));
    Object text = annotations.remove(KEY);
    if (text == null) {
      return annotation;
    }
    Object json = parse(text.toString());
    if (!(Trees.at(json, VERSIONS) instanceof Map<?, ?> versions)
        || !(Trees.at(json, MADE) instanceof Integer made)) {
      throw damaged("it lacks a part");
    }
    versions.forEach(
        (version, entries) ->
            annotation.put(
                version.toString(),
                Trees.array(entries).stream().map(Remainder::fromJson).toList()));
    if (made > 0 && annotations.isEmpty()) {
      metadata.remove("annotations");
    }
    if (made > 1 && metadata.isEmpty()) {
      object.remove("metadata");
    }
    return annotation;
  }

  private static @Nullable Object parse(String text) {
    if (size(text) > MOST_BYTES) {
      throw damaged("it is larger than the 256 KiB that a server allows");
    }
    int space = text.indexOf(' ');
    String json = text.substring(space + 1);
    if (space < 0 || !text.substring(0, space).equals(Fingerprints.hash(json))) {
      throw damaged("its checksum is wrong");
    }
    try {
      return JsonValue.parse(json).toPlain();
    } catch (K8sJsonException malformed) {
      throw damaged("it is not JSON");
    }
  }

  static ConversionException damaged(String why) {
    return new ConversionException(
        "The annotation %s is damaged: %s. Put back its earlier text, or remove it and lose what it held."
            .formatted(KEY, why));
  }

  List<Remainder> remove(String apiVersion) {
    return Objects.requireNonNullElse(byVersion.remove(apiVersion), List.of());
  }

  void put(String apiVersion, List<Remainder> remainders) {
    if (remainders.isEmpty()) {
      byVersion.remove(apiVersion);
    } else {
      byVersion.put(apiVersion, remainders);
    }
  }

  /** Puts the annotation on the object, if there is anything to remember. */
  void writeTo(Map<String, @Nullable Object> object) {
    if (byVersion.isEmpty()) {
      return;
    }
    Map<String, Object> versions = new TreeMap<>();
    byVersion.forEach(
        (version, remainders) ->
            versions.put(version, remainders.stream().map(Remainder::toJson).toList()));
    int made =
        object.get("metadata") == null
            ? 2
            : Trees.at(object, "metadata", "annotations") == null ? 1 : 0;
    Map<String, @Nullable Object> annotations =
        Trees.objectIn(Trees.objectIn(object, "metadata"), "annotations");
    String json =
        K8sJson.writeString(JsonValue.of(new TreeMap<>(Map.of(MADE, made, VERSIONS, versions))));
    annotations.put(KEY, Fingerprints.hash(json) + " " + json);
    long bytes =
        annotations.entrySet().stream()
            .mapToLong(entry -> size(entry.getKey() + entry.getValue()))
            .sum();
    if (bytes > MOST_BYTES) {
      throw new ConversionException(
          "What %s cannot hold is too large for the annotation %s: the annotations would take %d bytes, and a server allows 256 KiB. Give that version a field for it."
              .formatted(object.get("apiVersion"), KEY, bytes));
    }
  }

  private static int size(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}
