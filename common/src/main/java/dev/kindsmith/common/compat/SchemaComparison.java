package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what breaks when one schema of a resource takes the place of another. */
final class SchemaComparison {
  /** A server describes these fields of a resource itself, and some generators leave them out. */
  private static final Set<String> IMPLICIT = Set.of("apiVersion", "kind", "metadata");

  private static final Pattern CEL_TOKEN =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//.*|\\w++|\\S");

  private final String version;
  private final List<Breakage> found = new ArrayList<>();

  /** A field, or something that is some lists or maps deep in it. */
  private record Spot(ValuePath path, String inside) {
    Spot field(String name) {
      return new Spot(path.then(name), "");
    }

    Spot element(String word) {
      return new Spot(path, " (in its " + word + ")");
    }

    boolean isTop() {
      return path.isEmpty() && inside.isEmpty();
    }
  }

  private SchemaComparison(String version) {
    this.version = version;
  }

  static List<Breakage> of(String version, OpenApiNode before, OpenApiNode after) {
    SchemaComparison comparison = new SchemaComparison(version);
    comparison.value(before, after, new Spot(ValuePath.TOP, ""));
    return comparison.found;
  }

  private void add(Spot spot, Harm harm, String change) {

    found.add(new Breakage(version, spot.path(), true, change + spot.inside(), harm));
  }

  private void value(OpenApiNode before, OpenApiNode after, Spot spot) {
    if (!before.type().equals(after.type())) {
      add(
          spot,
          isWider(before.type(), after.type()) ? Harm.WIDENED : Harm.RETYPED,
          "has the type " + after.type() + ", which was " + before.type());
      return;
    }
    LimitComparison.tightened(before, after).forEach(change -> add(spot, Harm.TIGHTER, change));
    absence(before, after, spot);
    merging(before, after, spot);
    rules(before, after, spot);
    if (after.type().equals("array")) {
      value(
          OpenApiNode.of(before.get("items")),
          OpenApiNode.of(after.get("items")),
          spot.element("items"));
    } else {
      pruning(before, after, spot);
      fields(before, after, spot);
    }
  }

  private static boolean isWider(String old, String now) {
    return now.equals(OpenApiNode.ANY)
        || (old.equals("integer") && now.equals("number"))
        || (now.equals(OpenApiNode.INT_OR_STRING)
            && (old.equals("integer") || old.equals("string")));
  }

  private void absence(OpenApiNode before, OpenApiNode after, Spot spot) {
    Object old = before.get("default");
    Object now = after.get("default");
    // The values are left out of the words, since the field may be a sensitive one.
    if (!Canonical.same(old, now)) {
      add(
          spot,
          Harm.DEFAULT,
          old == null
              ? "has a new default"
              : now == null ? "has lost its default" : "has another default");
    } else if (now != null && after.flag("nullable") && !before.flag("nullable")) {
      add(spot, Harm.DEFAULT, "now keeps a null, which its default replaced");
    }
    if (before.flag("nullable") && !after.flag("nullable")) {
      add(spot, Harm.VALUE_LOST, "is no longer nullable");
    }
  }

  private void merging(OpenApiNode before, OpenApiNode after, Spot spot) {
    String old = mergeType(before);
    String now = mergeType(after);
    if (!old.equals(now)) {
      add(spot, Harm.MERGING, "has the " + now + ", but had the " + old);
    }
  }

  private static String mergeType(OpenApiNode node) {
    if (!node.type().equals("array")) {
      return "map type " + node.text("x-kubernetes-map-type", "granular");
    }
    List<String> keys =
        node.list("x-kubernetes-list-map-keys").stream().map(String::valueOf).sorted().toList();
    return "list type "
        + node.text("x-kubernetes-list-type", "atomic")
        + (keys.isEmpty() ? "" : " with the keys " + keys);
  }

  private void rules(OpenApiNode before, OpenApiNode after, Spot spot) {
    Set<List<String>> old =
        before.list("x-kubernetes-validations").stream()
            .map(SchemaComparison::meaning)
            .collect(Collectors.toSet());
    for (Object rule : after.list("x-kubernetes-validations")) {
      if (!old.contains(meaning(rule))) {
        add(
            spot,
            Harm.RULE,
            "has the new or changed rule " + JsonText.write(Trees.at(rule, "rule")));
      }
    }
  }

  /** A rule without its message, its layout, its comments and its choice of quotes. */
  private static List<String> meaning(@Nullable Object rule) {
    OpenApiNode entry = OpenApiNode.of(rule);
    return Stream.concat(
            Stream.of(String.valueOf(entry.flag("optionalOldSelf"))),
            CEL_TOKEN
                .matcher(entry.text("rule", ""))
                .results()
                .map(token -> token.group())
                .filter(token -> !token.startsWith("//"))
                .map(
                    token ->
                        token.matches("'[^\"]*'")
                            ? '"' + token.substring(1, token.length() - 1) + '"'
                            : token))
        .toList();
  }

  private void pruning(OpenApiNode before, OpenApiNode after, Spot spot) {
    OpenApiNode oldValues = before.values();
    OpenApiNode values = after.values();
    if (oldValues != null && values != null) {
      value(oldValues, values, spot.element("values"));
    } else if (before.keepsUnknown() && values != null) {
      value(
          OpenApiNode.of(Map.of("x-kubernetes-preserve-unknown-fields", true)),
          values,
          spot.element("values"));
    } else if ((oldValues != null || before.keepsUnknown()) && !after.keepsUnknown()) {
      add(spot, Harm.VALUE_LOST, "no longer keeps keys that its schema does not list");
    }
    if (spot.isTop() || before.isEmbedded() == after.isEmbedded()) {
      return;
    }
    if (after.isEmbedded()) {
      add(spot, Harm.TIGHTER, "must now be a resource, with an apiVersion and a kind");
    } else if (!after.keepsUnknown() && !after.properties().keySet().containsAll(IMPLICIT)) {
      add(spot, Harm.VALUE_LOST, "no longer keeps an apiVersion, a kind and metadata");
    }
  }

  private void fields(OpenApiNode before, OpenApiNode after, Spot spot) {
    Set<String> skipped = spot.isTop() || after.isEmbedded() ? IMPLICIT : Set.of();
    OpenApiNode values = after.values();
    for (String name : before.properties().keySet()) {
      if (skipped.contains(name) || isConstantOfNestedKind(before, after, name)) {
        continue;
      }
      if (after.properties().containsKey(name)) {
        value(before.property(name), after.property(name), spot.field(name));
      } else if (values != null) {
        value(before.property(name), values, spot.field(name));
      } else if (!after.keepsUnknown()) {
        add(spot.field(name), Harm.VALUE_LOST, "was removed");
      }
    }
    Set<@Nullable Object> wasRequired = new HashSet<>(before.list("required"));
    for (Object required : after.list("required")) {
      String name = String.valueOf(required);
      // A server fills in a default before it checks, also in what is stored.
      if (!wasRequired.contains(name)
          && !skipped.contains(name)
          && after.property(name).get("default") == null) {
        add(spot.field(name), Harm.REQUIRED, "is now required");
      }
    }
  }

  /** A generated CRD pins the apiVersion and kind of a nested kind, whose class reads no others. */
  private static boolean isConstantOfNestedKind(
      OpenApiNode before, OpenApiNode after, String name) {
    List<String> constants = List.of("apiVersion", "kind");
    return constants.contains(name)
        && before.property(name).list("enum").isEmpty()
        && after.properties().containsKey("metadata")
        && constants.stream().allMatch(field -> after.property(field).list("enum").size() == 1);
  }
}
