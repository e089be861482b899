package dev.kindsmith.cel.compile;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.cel.common.types.StructTypeReference;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The CEL types of {@code self} and all below it, made as the checker asks for them. As on a
 * server, each path has its own object type: {@code self.a == self.b} does not compile, even for
 * one class.
 */
@SuppressWarnings("Immutable") // One check on one thread fills it, and then it is dropped.
final class SchemaTypes implements CelTypeProvider {
  private final Map<String, StructType> objects = new HashMap<>();
  private final Map<String, String> advice = new HashMap<>();

  private final ImmutableSet<String> words;

  /** The checker asks only about fields that a type lists, so each lists every word of the rule. */
  SchemaTypes(String expression) {
    words = ImmutableSet.copyOf(expression.split("\\W+", -1));
  }

  CelType typeOf(RuleType type, String path) {
    return switch (type.form()) {
      case OBJECT -> objectType(type, path);
      case LIST -> ListType.create(typeOf(type.element(), path + "[]"));
      case MAP -> MapType.create(SimpleType.STRING, typeOf(type.element(), path + "[]"));
      case TEXT -> SimpleType.STRING;
      case BYTES -> SimpleType.BYTES;
      case TIMESTAMP -> SimpleType.TIMESTAMP;
      case DURATION -> SimpleType.DURATION;
      case INT -> SimpleType.INT;
      case DOUBLE -> SimpleType.DOUBLE;
      case BOOL -> SimpleType.BOOL;
      case INT_OR_STRING, UNTYPED -> SimpleType.DYN;
    };
  }

  /** What to write instead of a field that the checker asked for in vain. */
  String adviceOn(String field) {
    return advice.getOrDefault(field, "");
  }

  private CelType objectType(RuleType type, String path) {
    String name = "object(" + path + ")";
    StructType.FieldResolver fields =
        field -> {
          RuleType found = type.visibleField(field);
          if (found == null) {
            advice.put(field, advise(type, field));
            return Optional.empty();
          }
          return Optional.of(typeOf(found, path + "." + type.wireName(field)));
        };
    objects.put(name, StructType.create(name, words, fields));
    return StructTypeReference.create(name);
  }

  private static String advise(RuleType object, String field) {
    if (object.wireName(field) != null) {
      return "; it holds free-form JSON, which a rule cannot see";
    } else if (object.isOwnMetadata()) {
      return "; of a resource's metadata, a rule sees only name and generateName";
    }
    Map<String, String> spellings = new LinkedHashMap<>();
    object.fields().keySet().forEach(wireName -> spellings.put(wireName, wireName));
    ObjectType struct = object.place().struct();
    if (struct != null) {
      struct
          .schema()
          .fields()
          .forEach(declared -> spellings.putIfAbsent(declared.javaName(), declared.wireName()));
    }
    String nearest = Spelling.nearest(field, spellings.keySet());
    if (nearest == null) {
      nearest =
          spellings.keySet().stream()
              .filter(name -> name.startsWith(field + "-") || name.startsWith(field + "."))
              .findFirst()
              .orElse(null);
    }
    String meant =
        nearest == null ? null : CelNames.escape(Objects.requireNonNull(spellings.get(nearest)));
    if (meant != null) {
      return "; did you mean '" + meant + "'?";
    }
    List<String> names =
        object.fields().keySet().stream().map(CelNames::escape).filter(Objects::nonNull).toList();
    return names.isEmpty()
        ? "; a rule sees no field here"
        : "; the fields here are " + String.join(", ", names);
  }

  @Override
  public ImmutableCollection<CelType> types() {
    return ImmutableList.of();
  }

  @Override
  public Optional<CelType> findType(String name) {
    return Optional.ofNullable(objects.get(name));
  }
}
