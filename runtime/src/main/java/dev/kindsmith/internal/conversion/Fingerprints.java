package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Short hashes by which a value is known again. The hashes leave out sensitive values, which could
 * be guessed from a hash, and whatever a server may prune or fill in meanwhile.
 */
final class Fingerprints {
  private static final int BYTES = 9;

  private Fingerprints() {}

  static String of(SchemaCursor place, @Nullable Object value) {
    return hash(Canonical.text(visible(place, value)));
  }

  /** An id for each item: from its list keys, or else its name, or else all that it holds. */
  static List<String> ofItems(SchemaCursor list, List<?> items) {
    Map<String, Integer> seen = new HashMap<>();
    List<String> ids = new ArrayList<>();
    for (Object item : items) {
      Object shown = visible(list.item(), item);
      Object name = Trees.at(shown, "name");
      String text =
          !list.listKeys().isEmpty()
              ? list.identity(shown)
              : Canonical.text(name instanceof String ? name : shown);
      ids.add(hash(seen.merge(text, 1, Integer::sum) + " " + text));
    }
    return ids;
  }

  /** The items under their ids, in order. */
  static Map<String, @Nullable Object> byId(SchemaCursor list, List<?> items) {
    Map<String, @Nullable Object> byId = new LinkedHashMap<>();
    ofItems(list, items).forEach(id -> byId.put(id, items.get(byId.size())));
    return byId;
  }

  static String hash(String text) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(digest, BYTES));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256.", e);
    }
  }

  /** Whether the value is sensitive as a whole. */
  static boolean isSecret(SchemaCursor place, @Nullable Object value) {
    return place.has(Facet.SENSITIVE)
        || (place.is(ValueKind.GENERIC_RESOURCE) && "Secret".equals(Trees.at(value, "kind")));
  }

  private static @Nullable Object visible(SchemaCursor place, @Nullable Object value) {
    if (isSecret(place, value)) {
      return null;
    } else if (value instanceof List<?> items) {
      List<@Nullable Object> shown = new ArrayList<>();
      items.forEach(item -> shown.add(visible(place.item(), item)));
      return shown;
    } else if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, @Nullable Object> shown = new HashMap<>();
    Trees.object(value)
        .forEach(
            (name, inner) -> {
              SchemaCursor field = place.declaredChild(name);
              if (!place.is(ValueKind.STRUCT)
                  || (field.isDescribed() && !Canonical.same(inner, field.defaultValue()))) {
                shown.put(name, visible(field, inner));
              }
            });
    return shown;
  }
}
