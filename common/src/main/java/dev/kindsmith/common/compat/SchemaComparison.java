package dev.kindsmith.common.compat;

import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what breaks when one schema of a resource takes the place of another. */
final class SchemaComparison {
  /** A server describes these fields of a resource itself, and some generators leave them out. */
  private static final Set<String> IMPLICIT = Set.of("apiVersion", "kind", "metadata");

  /** The formats by which CEL takes a string for another type. */
  private static final Set<String> TYPED_FORMATS = Set.of("byte", "date", "date-time", "duration");

  private static final OpenApiNode TEXT = OpenApiNode.of(Map.of("type", "string"));

  private final String version;
  private final List<Breakage> found = new ArrayList<>();

  /**
   * A field, or something that is some lists or maps deep in it.
   *
   * @param around the new schemas of the objects, lists and maps that hold it
   */
  private record Spot(ValuePath path, String inside, List<OpenApiNode> around) {
    Spot field(OpenApiNode object, String name) {
      return new Spot(path.then(name), "", within(object));
    }

    Spot element(OpenApiNode collection, String word) {
      return new Spot(path, " (in its " + word + ")", within(collection));
    }

    private List<OpenApiNode> within(OpenApiNode holder) {
      return Stream.concat(around.stream(), Stream.of(holder)).toList();
    }

    /** Whether a rule around the value may read it. One on its own list or map need not name it. */
    boolean isSeenByRule() {
      for (int i = around.size() - 1; i >= 0 && around.get(i).properties().isEmpty(); i--) {
        if (!around.get(i).rules().isEmpty()) {
          return true;
        }
      }
      return around.stream()
          .anyMatch(holder -> RuleComparison.mentions(holder, String.valueOf(path.last())));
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
    comparison.value(before, after, new Spot(ValuePath.TOP, "", List.of()));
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
          spot.element(after, "items"));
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
    RuleComparison.added(before, after).forEach(change -> add(spot, Harm.RULE, change));
    if (TYPED_FORMATS.contains(before.format())
        && !before.format().equals(after.format())
        && (!after.rules().isEmpty() || spot.isSeenByRule())) {
      add(spot, Harm.RULE, "is no longer a " + before.format() + " to the rules that read it");
    }
  }

  private void pruning(OpenApiNode before, OpenApiNode after, Spot spot) {
    OpenApiNode others = before.otherField();
    OpenApiNode values = after.values();
    if (others != null && values != null) {
      value(others, values, spot.element(after, "values"));
    } else if (others != null && !after.keepsUnknown()) {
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
    identity(before, after, spot);
    newFields(before, after, spot, skipped);
    for (String name : before.properties().keySet()) {
      if (skipped.contains(name) || isConstantOfNestedKind(before, after, name)) {
        continue;
      }
      if (after.properties().containsKey(name)) {
        value(ConditionLimits.assumed(before, name), after.property(name), spot.field(after, name));
      } else if (values != null) {
        value(before.property(name), values, spot.field(after, name));
      } else if (!after.keepsUnknown()) {
        add(spot.field(after, name), Harm.VALUE_LOST, "was removed");
      }
    }
    Set<@Nullable Object> wasRequired = new HashSet<>(before.list("required"));
    for (Object required : after.list("required")) {
      String name = String.valueOf(required);
      // A server fills in a default before it checks, also in what is stored.
      if (!wasRequired.contains(name)
          && !skipped.contains(name)
          && after.property(name).get("default") == null) {
        add(spot.field(after, name), Harm.REQUIRED, "is now required");
      }
    }
  }

  /** A resource's schema may restrict its name, and an embedded one's its apiVersion and kind. */
  private void identity(OpenApiNode before, OpenApiNode after, Spot spot) {
    if (spot.isTop() || after.isEmbedded()) {
      OpenApiNode oldMetadata = before.property("metadata");
      OpenApiNode metadata = after.property("metadata");
      for (String name : List.of("name", "generateName")) {
        OpenApiNode old =
            oldMetadata.properties().containsKey(name) ? oldMetadata.property(name) : TEXT;
        if (metadata.properties().containsKey(name)) {
          value(old, metadata.property(name), spot.field(after, "metadata").field(metadata, name));
        }
      }
    }
    for (String name : List.of("apiVersion", "kind")) {
      if (after.isEmbedded() && before.isEmbedded() && before.properties().isEmpty()) {
        LimitComparison.tightened(TEXT, after.property(name))
            .forEach(change -> add(spot.field(after, name), Harm.TIGHTER, change));
      }
    }
  }

  /** A new field is no addition where its name could be stored before, as a key or unknown. */
  private void newFields(OpenApiNode before, OpenApiNode after, Spot spot, Set<String> skipped) {
    OpenApiNode others = before.otherField();
    List<String> defaulted = new ArrayList<>();
    for (String name : after.properties().keySet()) {
      if (before.properties().containsKey(name) || skipped.contains(name)) {
        continue;
      }
      if (others != null) {
        value(others, after.property(name), spot.field(after, name));
      } else if (after.property(name).hasDefault()) {
        defaulted.add(name);
      }
    }
    BigDecimal most = after.number(Keyword.MAX_PROPERTIES.text());
    BigDecimal oldMost = before.number(Keyword.MAX_PROPERTIES.text());
    int stored =
        Math.min(
            before.properties().size(), oldMost == null ? Integer.MAX_VALUE : oldMost.intValue());
    if (!defaulted.isEmpty()
        && ((most != null && stored + defaulted.size() > most.longValue())
            || !after.list("enum").isEmpty())) {
      add(
          spot.field(after, defaulted.get(0)),
          Harm.TIGHTER,
          "is new and has a default, which counts against the limits of the object around it");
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
