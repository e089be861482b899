package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.builtin.FieldRule;
import dev.kindsmith.common.builtin.FieldRule.Flag;
import dev.kindsmith.common.builtin.GoFields.Treatment;
import dev.kindsmith.common.builtin.Minors;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the rules of built-in types on an object that is in its {@link GoForm}. */
public final class BuiltInRules {
  private BuiltInRules() {}

  /** Changes a new object as a server does before it checks it. */
  public static void prepareCreate(Shape shape, Map<String, @Nullable Object> object) {
    StructRules.of(shape).run(Relations.Stage.CREATE, top(shape, object, null));
  }

  /** Changes an updated object as a server does before it checks it. */
  public static void prepareUpdate(
      Shape shape, Map<String, @Nullable Object> old, Map<String, @Nullable Object> object) {
    StructRules.of(shape).run(Relations.Stage.UPDATE, top(shape, object, old));
  }

  /**
   * Gives a new object that has its uid what follows from being stored, such as a pod's first
   * phase.
   */
  public static void stamp(Shape shape, Map<String, @Nullable Object> object) {
    StructRules.of(shape).run(Relations.Stage.STAMP, top(shape, object, null));
  }

  /**
   * What a server would refuse, but for the object's own metadata. The old one is null for a
   * create.
   */
  public static List<Finding> check(
      Shape shape,
      @Nullable Map<String, @Nullable Object> old,
      Map<String, @Nullable Object> object) {
    Part top = top(shape, object, old);
    SchemaValue.of(top.place(), object).walkServed(at -> visit(at, top.context()));
    StructRules.of(shape).run(Relations.Stage.CHECK_OBJECT, top);
    return top.context().findings();
  }

  private static Part top(
      Shape shape,
      Map<String, @Nullable Object> object,
      @Nullable Map<String, @Nullable Object> old) {
    return new Part(
        shape.cursor(),
        object,
        ValuePath.TOP,
        new Part.Context(Minors.of(shape), object, old, new ArrayList<>()));
  }

  private static boolean visit(SchemaValue at, Part.Context context) {
    // A server ignores a new object's status, and takes nearly any that a controller writes.
    if (!at.hasDescribedParts()
        || at.key().equals("status")
        || at.key().equals("metadata")
        || ruleOf(at).has(Flag.UNCHECKED)) {
      return false;
    }
    StructRules rules = StructRules.at(at.place());
    if (rules != null) {
      checkStruct(new Part(at.place(), at.value(), reportedPath(at), context), rules);
    }
    return true;
  }

  private static FieldRule ruleOf(SchemaValue at) {
    StructRules holder = StructRules.at(at.parentPlace());
    return holder == null
        ? FieldRule.NONE
        : holder.type().fields().getOrDefault(at.key(), FieldRule.NONE);
  }

  /** The path of an item in an unindexed list, and of the structs in its fields, lacks the list. */
  private static ValuePath reportedPath(SchemaValue at) {
    SchemaValue holder = at.parent();
    if (holder == null) {
      return at.path();
    }
    if (!(at.path().last() instanceof Integer)) {
      return holder.path().last() instanceof Integer
          ? reportedPath(holder).then(at.path().last())
          : at.path();
    }
    return ruleOf(holder).has(Flag.UNINDEXED)
        ? Objects.requireNonNull(holder.path().parent())
        : at.path();
  }

  /** Checks a struct by the rules of its own type, but not the structs inside it. */
  private static void checkStruct(Part struct, StructRules rules) {
    Map<String, @Nullable Object> fields = struct.map("");
    fields.forEach(
        (name, value) -> {
          StructRules.Member member = rules.members().get(name);
          if (member != null
              && member.hasChecks()
              && value != null
              && !(value.equals("")
                  && (member.treatment() == Treatment.ALWAYS_WRITTEN
                      || member.rule().has(Flag.OPTIONAL)))) {
            FieldChecks.check(struct, member, rules.hasUpstreamSchema());
          }
        });
    for (StructRules.Member member : rules.required()) {
      if (Objects.requireNonNullElse(fields.get(member.name()), "").equals("")) {
        FieldChecks.reported(struct, member)
            .requiredIf(true, "", FieldChecks.naming(member, "is required"));
      }
    }
    rules.type().unions().forEach((members, rule) -> FieldChecks.checkUnion(struct, members, rule));
    if (struct.isUpdate()) {
      rules
          .type()
          .fields()
          .forEach(
              (name, rule) ->
                  struct.invalidIf(
                      rule.has(Flag.IMMUTABLE) && struct.key(name).isChanged(),
                      name,
                      "is immutable"));
    }
    rules.run(Relations.Stage.CHECK, struct);
  }
}
