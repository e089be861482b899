package dev.kindsmith.internal.ownership;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.store.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says whether an apply would change a live object or its owners. It would not if the manager owns
 * just the fields of the intent, and they have its values. In doubt, the answer is that it would.
 */
public final class Drift {
  /** Only built-in kinds lose their empty values. */
  private final boolean isBuiltIn;

  private final boolean needsFallbackDefaults;

  private Drift(boolean isBuiltIn, boolean needsFallbackDefaults) {
    this.needsFallbackDefaults = needsFallbackDefaults;
    this.isBuiltIn = isBuiltIn;
  }

  /** The subresource is {@code status}, or empty for the object itself. */
  public static boolean exists(
      K8sObject object, String manager, String subresource, Map<String, @Nullable Object> intent) {
    Ownership owned = Ownership.of(object, manager, subresource);
    for (String name : List.of("name", "namespace")) {
      Object meant = Trees.at(intent, "metadata", name);
      Object found = Trees.at(owned.live(), "metadata", name);
      if (meant != null && found != null && !meant.equals(found)) {
        throw new IllegalArgumentException(
            "The intent has the " + name + " " + meant + ", but the object has " + found + ".");
      }
    }
    SchemaCursor schema = Shape.ofObject(object).cursor();
    boolean isBuiltIn = Serving.isBuiltIn(schema.requireOwner(), object.apiVersion());
    Drift drift = new Drift(isBuiltIn, isBuiltIn && !schema.has(Facet.MINOR));
    Map<String, @Nullable Object> fields = Intents.ownable(intent);
    // A server ignores what was sent to the wrong side of a status subresource.
    if (!subresource.isEmpty()) {
      fields
          .keySet()
          .removeIf(name -> !name.equals("status") && !owned.ours().fields().containsKey(name));
    } else if (drift.hasStatusSubresource(object, schema)
        && !owned.ours().fields().containsKey("status")) {
      fields.remove("status");
    }
    return !owned.isInLiveVersion()
        || !drift.objectHolds(fields, owned.live(), owned.ours(), owned.theirs(), schema);
  }

  private boolean hasStatusSubresource(K8sObject object, SchemaCursor schema) {
    Serving serving = schema.requireOwner().serving();
    if (serving.isStatusKnown()) {
      return serving.hasStatusSubresource();
    }
    return isBuiltIn
        || object.metadata().managedFields().stream()
            .anyMatch(entry -> entry.subresource().orElse("").equals("status"));
  }

  private boolean objectHolds(
      Map<String, @Nullable Object> intent,
      @Nullable Object live,
      FieldSet ours,
      FieldSet theirs,
      SchemaCursor schema) {
    if (!intent.keySet().containsAll(ours.fields().keySet())) {
      return false;
    }
    for (Map.Entry<String, @Nullable Object> entry : intent.entrySet()) {
      String name = entry.getKey();
      FieldSet owned = ours.fields().get(name);
      Object found = Trees.at(live, name);
      SchemaCursor child = schema.child(name);
      Drift judge = schema.isMetadata(name) ? new Drift(true, false) : this;
      if (owned == null
          ? !judge.claimsNothing(entry.getValue(), found, child)
          : !judge.holds(name, entry.getValue(), found, owned, theirs.field(name), child)) {
        return false;
      }
    }
    return true;
  }

  /** An empty list that merges by item has no owner, and nor has an object with only such lists. */
  private boolean claimsNothing(
      @Nullable Object intent, @Nullable Object live, SchemaCursor schema) {
    if (live == null && !isBuiltIn) {
      return false;
    } else if (intent instanceof List<?> list) {
      return list.isEmpty() && mergesItems(schema);
    }
    Map<String, @Nullable Object> fields = Trees.object(intent);
    return !fields.isEmpty()
        && !schema.has(Facet.ATOMIC)
        && fields.keySet().stream()
            .allMatch(
                name -> claimsNothing(fields.get(name), Trees.at(live, name), schema.child(name)));
  }

  private static boolean mergesItems(SchemaCursor list) {
    return list.listType() != ListType.ATOMIC;
  }

  private boolean holds(
      String name,
      @Nullable Object intent,
      @Nullable Object live,
      FieldSet ours,
      FieldSet theirs,
      SchemaCursor schema) {
    if (intent instanceof List<?> list) {
      return (ours.isLeaf() && theirs.isLeaf())
          ? wholeHolds(name, list, live, schema)
          : itemsHold(name, list, Trees.array(live), ours, theirs, schema.item());
    } else if (intent instanceof Map<?, ?> map) {
      // A type may fail to say what is atomic, so an owned leaf counts as atomic. The exception is
      // an empty struct or set of labels, which a server may go on to fill with defaults.
      boolean getsDefaults = schema.is(ValueKind.STRUCT) || (isBuiltIn && name.equals("labels"));
      boolean isWhole =
          ours.isLeaf()
              && theirs.isLeaf()
              && (schema.has(Facet.ATOMIC) || !map.isEmpty() || !getsDefaults);
      return isWhole
          ? wholeHolds(name, map, live, schema)
          : !(map.isEmpty() && live == null && schema.is(ValueKind.STRUCT))
              && objectHolds(Trees.object(map), live, ours, theirs, schema);
    }
    return Equality.sameAt(schema, intent, live) || (live == null && isBuiltIn && isZero(intent));
  }

  private static boolean isZero(@Nullable Object scalar) {
    return "".equals(scalar)
        || (scalar instanceof Boolean flag && !flag)
        || (scalar instanceof Number number && number.doubleValue() == 0);
  }

  /** An apply also puts its items in its own order. */
  private boolean itemsHold(
      String name,
      List<?> intent,
      List<?> live,
      FieldSet ours,
      FieldSet theirs,
      SchemaCursor schema) {
    if (intent.size() != ours.items().size()) {
      return false;
    }
    Map<String, String> liveIdentities = ours.liveIdentities();
    int place = 0;
    for (Object item : intent) {
      String identity = liveIdentities.get(ours.identify(item));
      if (identity == null) {
        return false;
      }
      while (place < live.size() && !ours.identify(live.get(place)).equals(identity)) {
        place++;
      }
      if (place == live.size()
          || !holds(
              name, item, live.get(place++), ours.item(identity), theirs.item(identity), schema)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a server would make the live value of an atomic one. The name is of its field. */
  private boolean wholeHolds(
      String name, @Nullable Object intent, @Nullable Object live, SchemaCursor schema) {
    if (intent instanceof List<?> list && live instanceof List<?> found) {
      return list.size() == found.size()
          && IntStream.range(0, list.size())
              .allMatch(i -> wholeHolds(name, list.get(i), found.get(i), schema.item()));
    } else if (!(intent instanceof Map<?, ?> && live instanceof Map<?, ?>)) {
      return Equality.sameAt(schema, intent, live) || (live == null && isDropped(intent, schema));
    }
    Map<String, @Nullable Object> fields = Trees.object(intent);
    Map<String, @Nullable Object> found = Trees.object(live);
    Set<String> names = new HashSet<>(fields.keySet());
    names.addAll(found.keySet());
    for (String field : names) {
      SchemaCursor child = schema.child(field);
      boolean isOnOneSide = fields.containsKey(field) != found.containsKey(field);
      // Every entry of a map is data, even an empty one, and so is a null where it is allowed.
      if (isOnOneSide
          && (schema.is(ValueKind.MAP)
              || (child.keepsNull() && (fields.containsKey(field) || found.get(field) == null)))) {
        return false;
      }
      boolean isStated = fields.containsKey(field);
      boolean holds =
          (isStated && wholeHolds(field, fields.get(field), found.get(field), child))
              || ((!isStated || isDropped(fields.get(field), child))
                  && isDefault(name, field, found.get(field), child));
      if (!holds) {
        return false;
      }
    }
    return true;
  }

  /** Not 0, false or an empty struct: those are kept, and differ from nothing, in many fields. */
  private boolean isDropped(@Nullable Object value, SchemaCursor schema) {
    return isBuiltIn
        && ("".equals(value)
            || (value instanceof List<?> list && list.isEmpty())
            || (value instanceof Map<?, ?> map && map.isEmpty() && schema.is(ValueKind.MAP)));
  }

  private boolean isDefault(
      String parent, String field, @Nullable Object live, SchemaCursor schema) {
    Object filled =
        needsFallbackDefaults
            ? FallbackDefaults.defaultOf(parent, field)
            : schema.facts().filledValue();
    return live == null
        || (isBuiltIn && Equality.sameAt(schema, filled, live))
        || (schema.has(Facet.DEFAULT) && wholeHolds(field, schema.defaultValue(), live, schema));
  }
}
