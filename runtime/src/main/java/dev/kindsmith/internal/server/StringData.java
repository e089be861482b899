package dev.kindsmith.internal.server;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.value.Trees;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A manager owns keys of a Secret's {@code stringData}, which a server keeps in {@code data}. */
final class StringData {
  private StringData() {}

  /** Gives a Secret the {@code stringData} that would yield its {@code data}. */
  static void restore(Map<String, @Nullable Object> object) {
    if (!isSecret(object)) {
      return;
    }
    Map<String, @Nullable Object> texts = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(object.get("data")).entrySet()) {
      Bytes bytes = Bytes.fromBase64(Objects.toString(entry.getValue(), ""));
      if (bytes.equals(Bytes.ofUtf8(bytes.toUtf8()))) {
        texts.put(entry.getKey(), bytes.toUtf8());
      }
    }
    object.putIfAbsent("stringData", texts);
  }

  private static boolean isSecret(Map<String, @Nullable Object> object) {
    return "v1".equals(object.get("apiVersion")) && "Secret".equals(object.get("kind"));
  }
}
