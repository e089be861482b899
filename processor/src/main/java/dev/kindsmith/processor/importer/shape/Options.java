package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.shape.ImportRequest.Rename;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.ResourceBasics;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An import's options, checked and ready to be matched against paths. */
public final class Options {
  private static final Pattern ASCII_IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  private final Problems problems;
  private final Selection<String> kinds;
  private final Selection<String> groups;
  private final Selection<String> types;
  private final Selection<String> fields;
  private final Selection<ValueType> reuse;

  public Options(ImportRequest request, Problems problems) {
    this.problems = problems;
    kinds = new Selection<>("kinds", "kind or definition", problems);
    request.kinds().forEach(kind -> kinds.put(kind, kind));
    reuse = new Selection<>("reuse", "schema", problems);
    request.reuse().forEach(entry -> reuse.put(entry.path(), entry.type()));
    groups =
        renames(
            "renameGroups",
            "API group",
            request.renameGroups(),
            "a package name",
            name -> Arrays.stream(name.split("\\.", -1)).allMatch(Options::isIdentifier));
    types =
        renames(
            "renameTypes",
            "object with properties",
            request.renameTypes(),
            "a class name",
            name -> isIdentifier(name) && ReservedNames.isLegalTypeName(name));
    fields =
        renames(
            "renameFields",
            "field",
            request.renameFields(),
            "a method name that is free",
            name -> isIdentifier(name) && !ReservedNames.isAccessor(name, false));
  }

  private Selection<String> renames(
      String option,
      String subject,
      List<Rename> renames,
      String expected,
      Predicate<String> legal) {
    Selection<String> selection = new Selection<>(option, subject, problems);
    for (Rename rename : renames) {
      if (legal.test(rename.to())) {
        selection.put(rename.from(), rename.to());
      } else {
        problems.add(ImportMessage.ILLEGAL_NAME, option, rename.from(), rename.to(), expected);
      }
    }
    return selection;
  }

  private static boolean isIdentifier(String name) {
    return ASCII_IDENTIFIER.matcher(name).matches() && !ReservedNames.isKeyword(name);
  }

  public boolean selects(SchemaPath root) {
    return kinds.isEmpty() || kinds.find(root) != null;
  }

  public boolean selectsEverything() {
    return kinds.isEmpty();
  }

  public @Nullable String packageOf(String group) {
    return groups.find(List.of(group));
  }

  public Choices choices(SchemaPath path, TypeSchema schema) {
    Map<String, String> accessors = new HashMap<>();
    if (!fields.isEmpty()) {
      int fixed = schema.isResource() ? ResourceBasics.LEADING_FIELDS.size() : 0;
      for (FieldSchema field : schema.fields().subList(fixed, schema.fields().size())) {
        String name = fields.find(path.child(field.wireName()));
        if (name != null) {
          accessors.put(field.wireName(), name);
        }
      }
    }
    return new Choices(types.find(path), reused(path, ValueKind.STRUCT), accessors);
  }

  /** The existing type to use at a path where the schema has this kind, or null. */
  public @Nullable ValueType reused(SchemaPath path, ValueKind kind) {
    ValueType type = reuse.find(path);
    if (type == null || fits(type.kind(), kind)) {
      return type;
    }
    problems.add(
        ImportMessage.REUSE_MISMATCH,
        Objects.requireNonNullElse(type.target(), jsonType(type.kind())),
        path.dotted(),
        jsonType(kind));
    return null;
  }

  private static boolean fits(ValueKind replacement, ValueKind original) {
    return replacement == ValueKind.JSON
        || original == ValueKind.JSON
        || jsonType(replacement).contains(jsonType(original));
  }

  private static String jsonType(ValueKind kind) {
    return switch (kind) {
      case STRUCT, GENERIC_RESOURCE -> "an object";
      case INT, LONG, DOUBLE -> "a number";
      case BOOLEAN -> "a boolean";
      case INT_OR_STRING, QUANTITY -> "a number or a string";
      default -> "a string";
    };
  }

  public void reportUnused() {
    List.of(kinds, groups, types, fields, reuse).forEach(Selection::reportUnused);
  }
}
