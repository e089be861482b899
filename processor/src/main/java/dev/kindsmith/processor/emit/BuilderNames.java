package dev.kindsmith.processor.emit;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.TypeModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The names of a builder's conveniences, which are the same in all three variants. Fields claim
 * theirs first and each release's verbs follow, so that the newcomer is what gains an underscore.
 */
final class BuilderNames {
  private static final List<String> FIRST_VERBS = List.of("add", "put", "remove", "edit");

  private final Map<List<String>, String> names = new HashMap<>();

  BuilderNames(TypeModel model) {
    Set<String> claimed = new HashSet<>();
    model.schema().fields().forEach(field -> claimed.add(field.javaName()));
    Set<String> used = new HashSet<>(claimed);
    List<FieldSchema> fields = model.settableFields(Variant.OUTPUT);
    // These four are claimed for every field, even one that has no such method.
    fields.forEach(field -> FIRST_VERBS.forEach(verb -> claim(verb, field, claimed)));
    List<FieldSchema> lists =
        fields.stream().filter(field -> field.type().kind() == ValueKind.LIST).toList();
    lists.forEach(list -> used.add(of("add", list)));
    for (FieldSchema list : lists) {
      claim(list.type().requireElement().kind().isScalar() ? "addAll" : "addNew", list, used);
    }
  }

  String of(String verb, FieldSchema field) {
    return Objects.requireNonNull(names.get(List.of(verb, field.javaName())));
  }

  private void claim(String verb, FieldSchema field, Set<String> taken) {
    String name = field.javaName();
    String capitalized =
        Character.toString(Character.toUpperCase(name.codePointAt(0)))
            + name.substring(name.offsetByCodePoints(0, 1));
    names.put(List.of(verb, name), Members.claim(verb + capitalized, taken));
  }
}
