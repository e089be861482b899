package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule by which a CRD holds a map to the keys that its enum has. It is no part of the table,
 * because it applies only outside lists and other maps: a server multiplies a rule's cost by the
 * most items that a request could hold, and would refuse the CRD.
 */
public record EnumKeys(List<String> texts) {
  private static final String START = "self.all(key, key in ";

  /** The keys of the map at a place, or null if it takes any. */
  public static @Nullable EnumKeys at(SchemaCursor place) {
    return place.has(Facet.MAP_KEY) ? new EnumKeys(place.facets().all(Facet.MAP_KEY)) : null;
  }

  /** The keys that a rule allows, or null if it has another form. */
  public static @Nullable EnumKeys in(String rule) {
    if (!rule.startsWith(START + "[\"") || !rule.endsWith("\"])")) {
      return null;
    }
    try {
      Object texts = JsonText.read(rule.substring(START.length(), rule.length() - 1));
      return new EnumKeys(Trees.array(texts).stream().map(String::valueOf).toList());
    } catch (YamlException otherCel) {
      return null;
    }
  }

  /** The rule in CEL. */
  public String expression() {
    return START + JsonText.write(texts) + ")";
  }

  /** What to say of a map that has another key. */
  public String message() {
    return "each key must be one of " + JsonText.write(texts);
  }
}
