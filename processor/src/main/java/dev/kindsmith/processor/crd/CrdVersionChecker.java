package dev.kindsmith.processor.crd;

import dev.kindsmith.common.schema.DeclaredVersion;
import dev.kindsmith.common.schema.DeclaredVersion.Column;
import dev.kindsmith.common.schema.DeclaredVersion.ScalePaths;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.JsonPathTarget;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Judges how one version of a resource is served: its columns, selectable fields and subresources.
 */
final class CrdVersionChecker {
  private static final int MOST_SELECTABLE_FIELDS = 8;
  private static final int LONGEST_WARNING = 256;
  private static final List<String> COLUMN_TYPES =
      List.of("string", "integer", "number", "boolean", "date");
  private static final List<String> COLUMN_FORMATS =
      List.of("int32", "int64", "float", "double", "byte", "date", "date-time", "password");
  private static final Set<ValueKind> TEXTS =
      EnumSet.of(
          ValueKind.STRING,
          ValueKind.ENUM,
          ValueKind.TIME,
          ValueKind.MICRO_TIME,
          ValueKind.DURATION,
          ValueKind.BYTES);
  private static final Set<ValueKind> INTEGERS = EnumSet.of(ValueKind.INT, ValueKind.LONG);

  private final CatalogType version;
  private final Origin origin;
  private final Consumer<Problem> report;

  CrdVersionChecker(CatalogType version, Origin origin, Consumer<Problem> report) {
    this.version = version;
    this.origin = origin;
    this.report = report;
  }

  void run() {
    DeclaredVersion declared = version.serving().declared();
    declared.columns().forEach(this::checkColumn);
    List<String> selectable = declared.selectableFields();
    selectable.forEach(this::checkSelectable);
    if (selectable.size() > MOST_SELECTABLE_FIELDS
        || Set.copyOf(selectable).size() < selectable.size()) {
      setting(
          "selectableFields", "it takes at most " + MOST_SELECTABLE_FIELDS + " paths, each once");
    }
    List<ScalePaths> scales = declared.scales();
    scales.forEach(scale -> scale.asInCrd().forEach(this::checkScalePath));
    if (scales.size() > 1) {
      setting("scale", "it takes at most one @Scale");
    }
    String warning = declared.deprecationWarning();
    if (warning.getBytes(StandardCharsets.UTF_8).length > LONGEST_WARNING
        || warning.chars().anyMatch(Character::isISOControl)) {
      setting("deprecationWarning", "it must be one line of at most " + LONGEST_WARNING + " bytes");
    }
  }

  private void checkColumn(Column column) {
    String what = "the column \"" + column.name() + "\"";
    String path = column.path();
    String type = column.type();
    JsonPathTarget found = follow(path, what);
    if (column.name().isBlank()) {
      setting("A column's name", "it is empty");
    }
    if (!type.isEmpty() && !COLUMN_TYPES.contains(type)) {
      setting("The type of " + what, "it must be one of " + String.join(", ", COLUMN_TYPES));
    } else if (!type.isEmpty() && !shows(type, found)) {
      setting(
          "The type of " + what,
          "the field suits "
              + found.columnType()
              + ", and a column of type "
              + type
              + " would stay blank");
    }
    if (!column.format().isEmpty() && !COLUMN_FORMATS.contains(column.format())) {
      setting("The format of " + what, "it must be one of " + String.join(", ", COLUMN_FORMATS));
    }
  }

  private static boolean shows(String type, JsonPathTarget found) {
    ValueKind kind = found.kind();
    if (kind == null || type.equals("string") || type.equals(found.columnType())) {
      return true;
    }
    boolean numeric =
        INTEGERS.contains(kind)
            || EnumSet.of(ValueKind.DOUBLE, ValueKind.INT_OR_STRING, ValueKind.QUANTITY)
                .contains(kind);
    return type.equals("date") ? kind == ValueKind.STRING : numeric && !type.equals("boolean");
  }

  private void checkSelectable(String path) {
    String what = "a selectable field";
    JsonPathTarget found = follow(path, what);
    ValueKind kind = found.kind();
    if (found.problem() != null) {
      return;
    }
    if (!found.simple() || path.contains("[") || path.startsWith(".metadata.")) {
      wrongPath(path, what, "it cannot go through a list or into metadata, nor use brackets");
    } else if (kind == null
        || !(TEXTS.contains(kind) || INTEGERS.contains(kind) || kind == ValueKind.BOOLEAN)) {
      wrongPath(path, what, "the field must be a text, an integer or a boolean");
    }
  }

  private void checkScalePath(String role, String path) {
    boolean isSelector = role.startsWith("label");
    List<String> starts =
        isSelector
            ? List.of(".spec.", ".status.")
            : List.of(role.startsWith("spec") ? ".spec." : ".status.");
    JsonPathTarget found = follow(path, "@Scale");
    if (found.problem() != null) {
      return;
    }
    if (!found.simple() || path.contains("[") || starts.stream().noneMatch(path::startsWith)) {
      wrongPath(
          path,
          "@Scale",
          "it must start with " + String.join(" or ", starts) + " and hold only names");
    } else if (found.kind() != null && !(isSelector ? TEXTS : INTEGERS).contains(found.kind())) {
      wrongPath(
          path, "@Scale", "the field must be " + (isSelector ? "a String" : "an int or a long"));
    }
  }

  private JsonPathTarget follow(String path, String what) {
    JsonPathTarget found =
        path.startsWith(".")
            ? JsonPathTarget.of(SchemaCursor.root(version), path)
            : new JsonPathTarget(null, false, "it must start with a dot");
    if (found.problem() != null) {
      wrongPath(path, what, found.problem());
    }
    return found;
  }

  private void wrongPath(String path, String what, String why) {
    report.accept(CrdMessage.PATH.at(origin, path, what, why));
  }

  private void setting(String what, String why) {
    report.accept(CrdMessage.SETTING.at(origin, what, why));
  }
}
