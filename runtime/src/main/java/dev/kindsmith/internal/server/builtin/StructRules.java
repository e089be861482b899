package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.builtin.BuiltInType;
import dev.kindsmith.common.builtin.FieldRule;
import dev.kindsmith.common.builtin.FieldRule.Flag;
import dev.kindsmith.common.builtin.GoFields;
import dev.kindsmith.common.builtin.GoFields.Treatment;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one class's fields, worked out once.
 *
 * @param filled the fields that may get a value although they were left out
 * @param required the fields that must have one
 */
record StructRules(
    BuiltInType type,
    boolean hasUpstreamSchema,
    Map<String, Member> members,
    List<Member> filled,
    List<Member> required,
    Map<Relations.Stage, Consumer<Part>> code) {
  /**
   * One field.
   *
   * @param hasChecks false if any value of its type will do, as for most fields
   */
  record Member(
      String name,
      Treatment treatment,
      FieldRule rule,
      @Nullable TextFormat format,
      @Nullable TextFormat keyFormat,
      boolean hasChecks) {}

  private static final ClassValue<StructRules> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected StructRules computeValue(Class<?> type) {
          return read(Shape.of(type));
        }
      };

  static StructRules of(Shape shape) {
    return BY_CLASS.get(shape.type());
  }

  /** The rules of the struct at a place, or null if there is none. */
  static @Nullable StructRules at(SchemaCursor place) {
    return place.struct() instanceof Shape shape ? of(shape) : null;
  }

  private static StructRules read(Shape shape) {
    BuiltInType type = BuiltInType.of(shape);
    boolean hasUpstreamSchema = BuiltInType.hasUpstreamSchema(shape);
    Map<String, Member> members = new HashMap<>();
    List<Member> filled = new ArrayList<>();
    List<Member> required = new ArrayList<>();
    shape
        .cursor()
        .fields()
        .forEach(
            (name, place) -> {
              FieldRule rule = type.fields().getOrDefault(name, FieldRule.NONE);
              Member member =
                  new Member(
                      name,
                      GoFields.of(shape.cursor(), name),
                      rule,
                      format(rule.format()),
                      format(rule.keyFormat()),
                      type.fields().containsKey(name) || isLimitedBySchema(place));
              members.put(name, member);
              if (rule.defaultValue() != null
                  || place.has(Facet.DEFAULT)
                  || member.treatment == Treatment.ALWAYS_WRITTEN) {
                filled.add(member);
              }
              if (rule.has(Flag.REQUIRED)
                  || (hasUpstreamSchema && !rule.has(Flag.OPTIONAL) && isRequiredBySchema(place))) {
                required.add(member);
              }
            });
    return new StructRules(type, hasUpstreamSchema, members, filled, required, Relations.of(type));
  }

  /**
   * Go cannot tell a number or a boolean that was left out from a zero, so only a range can refuse
   * it.
   */
  private static boolean isRequiredBySchema(SchemaCursor place) {
    return place.has(Facet.REQUIRED)
        && !place.has(Facet.FILLED)
        && !place.is(ValueKind.INT)
        && !place.is(ValueKind.LONG)
        && !place.is(ValueKind.BOOLEAN)
        && !place.is(ValueKind.QUANTITY);
  }

  private static boolean isLimitedBySchema(SchemaCursor place) {
    SchemaCursor element = place.element();
    return place.has(Facet.ENUM)
        || place.is(ValueKind.TIME)
        || place.is(ValueKind.MICRO_TIME)
        || (element != null && isLimitedBySchema(element));
  }

  private static @Nullable TextFormat format(@Nullable String word) {
    return word == null ? null : TextFormat.named(word);
  }

  void run(Relations.Stage stage, Part part) {
    Consumer<Part> found = code.get(stage);
    if (found != null) {
      found.accept(part);
    }
  }
}
