package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The names of a builder's conveniences, such as {@code addTags}, which are the same in all three
 * variants. A convenience whose name is taken gains an underscore. In a declaration that is an
 * error, but the author of an imported schema cannot be asked to rename a field.
 */
public final class BuilderNames {
  /** A name that one field's convenience wants, and that a method of another field has. */
  public record Clash(String method, FieldSchema wanting, FieldSchema having) {}

  /** Stands for a Patch's {@code removeFoo()}, which alone has no parameter. */
  public static final String REMOVE_WHOLE = "remove()";

  private final Map<List<String>, String> names = new HashMap<>();
  private final Map<String, FieldSchema> owners = new HashMap<>();
  private final List<Clash> clashes = new ArrayList<>();

  public BuilderNames(TypeModel model) {
    model.schema().fields().forEach(field -> owners.put(field.javaName(), field));
    for (FieldSchema field : model.settableFields(Variant.OUTPUT)) {
      verbs(field.type()).forEach(verb -> claim(verb, field));
      if (model.names().hasPatch()) {
        claim(REMOVE_WHOLE, field);
      }
    }
  }

  /** The name of the field's convenience that starts with the verb. */
  public String of(String verb, FieldSchema field) {
    return Objects.requireNonNull(names.get(List.of(verb, field.javaName())), verb);
  }

  /** The conveniences that could not have their names. */
  public List<Clash> clashes() {
    return clashes;
  }

  private static List<String> verbs(ValueType type) {
    ValueKind inner = type.element() == null ? null : type.element().kind();
    if (type.kind() == ValueKind.MAP) {
      return inner == ValueKind.STRUCT
          ? List.of("put", "remove", "edit")
          : List.of("put", "remove");
    } else if (inner == null) {
      return type.kind() == ValueKind.STRUCT ? List.of("edit") : List.of();
    } else if (inner == ValueKind.STRUCT) {
      return type.has(Facet.LIST_KEY)
          ? List.of("add", "addNew", "edit", "put", "remove")
          : List.of("add", "addNew", "edit");
    } else if (inner.isScalar()) {
      return type.has(Facet.LIST_SET)
          ? List.of("add", "addAll", "remove")
          : List.of("add", "addAll");
    }
    return List.of("add");
  }

  private void claim(String verb, FieldSchema field) {
    String own = field.javaName();
    String signature = verb.equals(REMOVE_WHOLE) ? "()" : "";
    String name = verb.replace("()", "") + Spelling.capitalized(own);
    for (FieldSchema owner;
        (owner = owners.putIfAbsent(name + signature, field)) != null;
        name += "_") {
      clashes.add(new Clash(name, field, owner));
    }
    names.put(List.of(verb, own), name);
  }
}
