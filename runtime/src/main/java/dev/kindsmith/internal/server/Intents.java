package dev.kindsmith.internal.server;

import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.patch.Inexpressible;
import dev.kindsmith.internal.patch.ItemDeletions;
import dev.kindsmith.internal.patch.Nulls;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The bodies of server-side applies. */
public final class Intents {
  /** Only a server writes these, so an intent that has one was made from a live object. */
  private static final Set<String> SERVER_METADATA =
      Set.of(
          "creationTimestamp",
          "deletionTimestamp",
          "deletionGracePeriodSeconds",
          "generation",
          "managedFields",
          "selfLink");

  /** Preconditions, if a caller set them. */
  private static final Set<String> IDENTITY = Set.of("resourceVersion", "uid");

  /** An escaped backslash, an escaped surrogate pair, or what YAML refuses or reads as a break. */
  private static final Pattern UNLIKE_YAML =
      Pattern.compile(
          "\\\\\\\\|\\\\u([dD][89abAB]\\w\\w)\\\\u([dD][c-fC-F]\\w\\w)"
              + "|([\\x7f-\\x9f\\x{2028}\\x{2029}\\x{feff}\\x{fffe}\\x{ffff}])");

  private Intents() {}

  /** What an apply sends for Args, a Patch or a generic resource. */
  public static Map<String, @Nullable Object> of(Object source) {
    Shape shape = Shape.ofObject(source);
    boolean isPatch = shape.variant() == Variant.PATCH;
    Map<String, @Nullable Object> intent =
        Trees.object(
            Nulls.filter(
                Plain.asMap((Slotted) source),
                shape.cursor(),
                ValuePath.TOP,
                (schema, location) -> {
                  if (isPatch && !schema.keepsNull()) {
                    throw Inexpressible.at(
                        location,
                        "is a removal, which an apply cannot express. Leave the field out to give"
                            + " it up, or remove it with Patches.merge.");
                  }
                  return schema.keepsNull();
                }));
    ItemDeletions.check(intent, shape.cursor(), PatchFormat.APPLY);
    if (intent.get("apiVersion") == null || intent.get("kind") == null) {
      throw new IllegalArgumentException(
          "An apply needs a whole resource, but this "
              + shape.name()
              + " has no apiVersion or kind.");
    }
    Set<String> metadata = Trees.object(intent.get("metadata")).keySet();
    if (metadata.removeAll(SERVER_METADATA)) {
      metadata.removeAll(IDENTITY);
    }
    return intent;
  }

  /** The same JSON, spelt so that it means the same to the YAML parser that reads an apply. */
  public static String readableAsYaml(String json) {
    return UNLIKE_YAML
        .matcher(json)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) != null
                        ? unit(found.group(1)) + unit(found.group(2))
                        : found.group(3) != null
                            ? String.format("\\u%04x", (int) found.group(3).charAt(0))
                            : found.group()));
  }

  private static String unit(String hex) {
    return String.valueOf((char) Integer.parseInt(hex, 16));
  }
}
