package dev.kindsmith.processor.check;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.BuilderNames;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Origins;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.ResourceBasics;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds what would make a declared type's classes wrong or illegal: one problem for each place. */
public final class ModelChecker {
  /** A method has 255 parameter slots. {@code this} takes one, and a long or a double two. */
  private static final int PARAMETER_SLOTS = 254;

  private static final String LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";

  private final TypeModel model;
  private final Origins origins;
  private final TypeCatalog catalog;
  private final CatalogType linked;
  private final Map<String, FieldSchema> byWireName = new HashMap<>();

  private ModelChecker(TypeModel model, Origins origins, TypeCatalog catalog) {
    this.model = model;
    this.origins = origins;
    this.catalog = catalog;
    this.linked = CatalogType.of(model, catalog);
  }

  /** The model's problems. */
  public static List<Problem> check(TypeModel model, Origins origins, TypeCatalog catalog) {
    ModelChecker checker = new ModelChecker(model, origins, catalog);
    List<Problem> problems = new ArrayList<>();
    checker
        .resourceNames()
        .or(checker::constructor)
        .or(() -> ConstraintChecker.checkType(checker.linked, origins.type()))
        .ifPresent(problems::add);
    List<FieldSchema> fields = model.schema().fields();
    int supplied = model.schema().isResource() ? ResourceBasics.LEADING_FIELDS.size() : 0;
    for (FieldSchema field : fields.subList(supplied, fields.size())) {
      checker.field(field).ifPresent(problems::add);
    }
    if (problems.isEmpty()) {
      for (BuilderNames.Clash clash : new BuilderNames(model).clashes()) {
        FieldSchema having = clash.having();
        problems.add(
            CheckMessage.CAPTURED_METHOD.at(
                origins.of(having),
                having.javaName(),
                clash.method(),
                clash.wanting().javaName(),
                having.wireName()));
      }
    }
    return problems;
  }

  private Optional<Problem> field(FieldSchema field) {
    return names(field)
        .or(() -> target(field))
        .or(() -> MarkerChecker.check(field, origins.of(field), catalog))
        .or(() -> MarkerChecker.checkSecrecy(linked, field, origins.of(field)))
        .or(() -> ConstraintChecker.checkField(linked, field, origins.of(field)));
  }

  private Optional<Problem> names(FieldSchema field) {
    Origin origin = origins.of(field);
    boolean onResource = model.schema().isResource();
    if (onResource
        && ResourceBasics.LEADING_FIELDS.stream()
            .anyMatch(f -> f.wireName().equals(field.wireName()))) {
      return Optional.of(
          CheckMessage.SUPPLIED_FIELD.at(origin, field.wireName(), field.javaName()));
    } else if (ReservedNames.isAccessor(field.javaName(), onResource)) {
      return Optional.of(CheckMessage.RESERVED_NAME.at(origin, field.javaName(), field.wireName()));
    }
    return Optional.ofNullable(byWireName.putIfAbsent(field.wireName(), field))
        .map(
            earlier ->
                CheckMessage.DUPLICATE_WIRE.at(
                    origin, earlier.javaName(), field.javaName(), field.wireName()));
  }

  private Optional<Problem> target(FieldSchema field) {
    ValueType leaf = field.type().leaf();
    Origin origin = origins.of(field);
    if (leaf.kind() == ValueKind.STRUCT
        && model.names().hasPatch()
        && !model.struct(leaf).hasPatch()) {
      return Optional.of(CheckMessage.NESTED_PATCH.at(origin, field.javaName(), leaf.target()));
    }
    // In the unnamed package there is no longer name to call it by.
    if ((leaf.target() + ".").startsWith("Builder.")) {
      return Optional.of(CheckMessage.HIDDEN_BY_BUILDER.at(origin, field.javaName()));
    }
    return Optional.empty();
  }

  private Optional<Problem> constructor() {
    int slots = 0;
    for (FieldSchema field : model.settableFields(Variant.OUTPUT)) {
      ValueKind kind = field.type().kind();
      boolean wide = kind == ValueKind.LONG || kind == ValueKind.DOUBLE;
      slots += wide && field.has(Facet.REQUIRED) ? 2 : 1;
    }
    return model.constructor() && slots > PARAMETER_SLOTS
        ? Optional.of(CheckMessage.TOO_MANY_PARAMETERS.at(origins.type(), model.names().stem()))
        : Optional.empty();
  }

  private Optional<Problem> resourceNames() {
    return resourceName(Facet.GROUP, "(" + LABEL + "(\\." + LABEL + ")*)?", "example.com")
        .or(() -> resourceName(Facet.VERSION, LABEL, "v1"))
        .or(() -> resourceName(Facet.KIND, "[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?", "Widget"))
        .or(() -> resourceName(Facet.PLURAL, LABEL, "widgets"));
  }

  private Optional<Problem> resourceName(Facet facet, String pattern, String example) {
    return Optional.ofNullable(model.schema().facets().get(facet))
        .filter(name -> !name.matches(pattern))
        .map(
            name ->
                CheckMessage.RESOURCE_NAME.at(
                    origins.type(), name, facet.name().toLowerCase(Locale.ROOT), example));
  }
}
