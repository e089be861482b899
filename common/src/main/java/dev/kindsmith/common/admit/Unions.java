package dev.kindsmith.common.admit;

import dev.kindsmith.common.builtin.BuiltInUnions;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of an object that exclude each other, such as a probe's actions. Immutable. */
public final class Unions {
  /** The field that names the member, as in a Deployment's strategy. */
  public static final String DISCRIMINATOR = "type";

  private final List<Collection<String>> groups = new ArrayList<>();

  /** The members that are allowed only beside the {@link #DISCRIMINATOR} that names them. */
  private final List<String> discriminated;

  /** Whether the object has nothing but those and the discriminator, as Kubernetes' own have. */
  private final boolean isOnlyDiscriminated;

  private final boolean isVolume;

  /** Whether the class is a sealed interface's, so that even a field that it lacks is a member. */
  private final boolean isSealed;

  /**
   * The unions of the object at a place.
   *
   * @param list the list that the object is an item of, or {@link SchemaCursor#UNKNOWN}
   */
  public Unions(SchemaCursor place, SchemaCursor list) {
    ObjectType type = place.declaredType();
    Set<String> fields = place.declaredFields().keySet();
    boolean retainsKeys = place.has(Facet.RETAIN_KEYS) || list.has(Facet.RETAIN_KEYS);
    List<String> known = BuiltInUnions.DISCRIMINATED.stream().filter(fields::contains).toList();
    this.isSealed = type != null && type.schema().facets().has(Facet.UNION);
    this.isVolume = BuiltInUnions.isVolume(fields);
    this.discriminated =
        !fields.contains(DISCRIMINATOR)
            ? List.of()
            : retainsKeys ? optionalFields(place, list) : known;
    this.isOnlyDiscriminated = known.size() == fields.size() - 1;
    if (type == null) {
      return;
    }
    groups.addAll(BuiltInUnions.of(type, fields));
    if (retainsKeys && !fields.contains(DISCRIMINATOR)) {
      groups.add(optionalFields(place, list));
    }
    // Under @FreeForm a place has none of its type's rules, yet the class is still a union.
    for (SchemaCursor source : List.of(place, SchemaCursor.root(type))) {
      for (CelRule rule : source.rules()) {
        OneOf oneOf = OneOf.in(rule, source);
        if (oneOf != null && oneOf.bound() != OneOf.Bound.AT_LEAST) {
          groups.add(oneOf.names());
        }
      }
      groups.add(requiredOneByOne(Trees.array(source.facts().combinators().get("oneOf"))));
    }
    groups.removeIf(Collection::isEmpty);
  }

  /** Whether no field of the object ever displaces another. */
  public boolean isEmpty() {
    return groups.isEmpty() && discriminated.isEmpty() && !isVolume && !isSealed;
  }

  /**
   * The fields that must go when others get new values.
   *
   * @param changes the new values by wire name, among which a null sets nothing
   * @param fields those that the object has, or may have
   * @param oldType the object's {@link #DISCRIMINATOR}; null if it has none or that is not known
   */
  public List<String> displacedBy(
      Map<String, ?> changes, Collection<String> fields, @Nullable Object oldType) {
    if (isEmpty()) {
      return List.of();
    }
    List<String> set = changes.keySet().stream().filter(name -> changes.get(name) != null).toList();
    return fields.stream()
        .filter(field -> !set.contains(field))
        .filter(
            field ->
                set.stream().anyMatch(name -> areRivals(name, field))
                    || isStranded(field, oldType, changes.get(DISCRIMINATOR)))
        .toList();
  }

  private boolean areRivals(String one, String other) {
    if (isSealed) {
      return !one.startsWith("$") && !other.startsWith("$");
    }
    return isVolume
        ? isSource(one) && isSource(other)
        : groups.stream().anyMatch(group -> group.contains(one) && group.contains(other));
  }

  /** A key that starts with a dollar sign is a directive of a patch. */
  private static boolean isSource(String volumeField) {
    return !volumeField.equals("name") && !volumeField.startsWith("$");
  }

  private boolean isStranded(String member, @Nullable Object oldType, @Nullable Object newType) {
    return newType != null
        && discriminated.contains(member)
        && !isNamedBy(newType, member)
        && (oldType == null ? isOnlyDiscriminated : isNamedBy(oldType, member));
  }

  /** As {@code Localhost} names {@code localhostProfile}. */
  private static boolean isNamedBy(Object type, String member) {
    String word = type.toString().toLowerCase(Locale.ROOT);
    String name = member.toLowerCase(Locale.ROOT);
    return name.startsWith(word) || (word.equals("queue") && name.equals("queuing"));
  }

  /** The fields of an imported {@code oneOf: [{required: [a]}, {required: [b]}]}, or none. */
  private static List<String> requiredOneByOne(List<@Nullable Object> branches) {
    List<String> members = new ArrayList<>();
    for (Object branch : branches) {
      List<String> required = Trees.texts(branch, "required");
      if (required.size() != 1) {
        return List.of();
      }
      members.addAll(required);
    }
    return members;
  }

  private static List<String> optionalFields(SchemaCursor place, SchemaCursor list) {
    return place.declaredFields().entrySet().stream()
        .filter(field -> !field.getValue().has(Facet.REQUIRED))
        .map(Map.Entry::getKey)
        .filter(name -> !name.equals(DISCRIMINATOR) && !list.listKeys().contains(name))
        .toList();
  }
}
