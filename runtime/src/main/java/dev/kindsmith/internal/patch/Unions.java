package dev.kindsmith.internal.patch;

import dev.kindsmith.common.admit.OneOf;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of an object that exclude each other, such as a probe's actions. */
final class Unions {
  /** The field that names the member, as in a Deployment's strategy. */
  private static final String DISCRIMINATOR = "type";

  private Unions() {}

  /**
   * Takes out of the base each member of a union that the override replaces with another.
   *
   * @param list the list that the object is an item of, if any
   */
  static void dropRivals(
      Map<String, @Nullable Object> base,
      Map<String, @Nullable Object> override,
      SchemaCursor place,
      SchemaCursor list) {
    ObjectType type = place.declaredType();
    if (type == null || base.isEmpty()) {
      return;
    }
    for (Collection<String> union : unions(type, place, list, base, override)) {
      if (union.stream().anyMatch(member -> override.get(member) != null)) {
        union.stream().filter(member -> override.get(member) == null).forEach(base::remove);
      }
    }
    if (override.get(DISCRIMINATOR) instanceof String chosen
        && !chosen.equals(base.get(DISCRIMINATOR))) {
      Collection<String> members =
          retainsKeys(place, list) ? optionalFields(place, list) : BuiltInUnions.DISCRIMINATED;
      members.stream()
          .filter(
              member -> !isNamedBy(chosen, member) && isNamedBy(base.get(DISCRIMINATOR), member))
          .forEach(base::remove);
    }
  }

  /** As {@code Localhost} names {@code localhostProfile}. With no type, any member may be meant. */
  private static boolean isNamedBy(@Nullable Object type, String member) {
    String word = type == null ? "" : type.toString().toLowerCase(Locale.ROOT);
    String name = member.toLowerCase(Locale.ROOT);
    return name.startsWith(word) || (word.equals("queue") && name.equals("queuing"));
  }

  private static List<Collection<String>> unions(
      ObjectType type,
      SchemaCursor place,
      SchemaCursor list,
      Map<String, @Nullable Object> base,
      Map<String, @Nullable Object> override) {
    Set<String> fields = place.declaredFields().keySet();
    List<Collection<String>> unions = BuiltInUnions.of(type, fields);
    if (BuiltInUnions.isVolume(fields)) {
      unions.add(
          Stream.of(base, override)
              .flatMap(object -> object.keySet().stream())
              .filter(name -> !name.equals("name"))
              .toList());
    } else if (retainsKeys(place, list) && !fields.contains(DISCRIMINATOR)) {
      unions.add(optionalFields(place, list));
    }
    // Under @FreeForm a place has none of its type's rules, yet the class is still a union.
    for (SchemaCursor source : List.of(place, SchemaCursor.root(type))) {
      for (CelRule rule : source.rules()) {
        OneOf oneOf = OneOf.in(rule, source);
        if (oneOf != null && oneOf.bound() != OneOf.Bound.AT_LEAST) {
          unions.add(oneOf.names());
        }
      }
    }
    unions.add(requiredOneByOne(Trees.array(place.facts().combinators().get("oneOf"))));
    return unions;
  }

  /** The fields of an imported {@code oneOf: [{required: [a]}, {required: [b]}]}, or none. */
  private static List<String> requiredOneByOne(List<@Nullable Object> branches) {
    List<String> members = new ArrayList<>();
    for (Object branch : branches) {
      List<@Nullable Object> required = Trees.array(Trees.at(branch, "required"));
      if (required.size() != 1) {
        return List.of();
      }
      members.add(String.valueOf(required.get(0)));
    }
    return members;
  }

  private static boolean retainsKeys(SchemaCursor place, SchemaCursor list) {
    return place.has(Facet.RETAIN_KEYS) || list.has(Facet.RETAIN_KEYS);
  }

  private static List<String> optionalFields(SchemaCursor place, SchemaCursor list) {
    return place.declaredFields().entrySet().stream()
        .filter(field -> !field.getValue().has(Facet.REQUIRED))
        .map(Map.Entry::getKey)
        .filter(name -> !name.equals(DISCRIMINATOR) && !list.listKeys().contains(name))
        .toList();
  }
}
