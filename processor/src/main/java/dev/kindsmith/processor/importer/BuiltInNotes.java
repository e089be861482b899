package dev.kindsmith.processor.importer;

import dev.kindsmith.common.builtin.FieldHistory;
import dev.kindsmith.common.builtin.KindHistory;
import dev.kindsmith.common.builtin.Minors;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.processor.importer.naming.PackageNames;
import dev.kindsmith.processor.importer.shape.Corrections;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Adds to a snapshot of the built-in API what its minor deprecates, and where it is documented. */
record BuiltInNotes(int minor) {
  private static final String REFERENCE =
      "https://kubernetes.io/docs/reference/generated/kubernetes-api/v%s/#%s";

  /** Present if the shapes come from a snapshot, whose kinds name their minor. */
  static Optional<BuiltInNotes> of(Collection<ObjectSchema> shapes) {
    return shapes.stream()
        .flatMap(shape -> shape.schema().facets().all(Facet.MINOR).stream())
        .map(Minors::parse)
        .filter(Objects::nonNull)
        .findFirst()
        .map(BuiltInNotes::new);
  }

  TypeSchema addTo(TypeSchema schema, SchemaPath path) {
    if (!path.steps().isEmpty() || !Corrections.isBuiltIn(path.definition())) {
      return schema;
    }
    String type = PackageNames.firstLabel(path.group()) + "." + path.version() + "." + path.root();
    Facets facets =
        schema
            .facets()
            .with(Facet.REFERENCE, REFERENCE.formatted(Minors.text(minor), anchor(path)))
            .with(deprecation(type, FieldHistory.WHOLE_TYPE));
    KindHistory kind =
        schema.isResource() ? KindHistory.find(schema.apiVersion(), path.root()) : null;
    if (kind != null && kind.isDeprecatedIn(minor)) {
      facets = facets.with(Facet.DEPRECATED, kind.adviceIn(minor));
    }
    List<FieldSchema> fields =
        schema.fields().stream()
            .map(field -> field.withType(field.type().with(deprecation(type, field.wireName()))))
            .toList();
    return new TypeSchema(facets, fields);
  }

  private Facets deprecation(String type, String field) {
    FieldHistory history = FieldHistory.deprecatedIn(minor, type, field);
    return history == null ? Facets.NONE : Facets.NONE.with(Facet.DEPRECATED, history.advice());
  }

  /**
   * The reference spells out a group that has kinds, as in {@code
   * role-v1-rbac-authorization-k8s-io}.
   */
  private static String anchor(SchemaPath path) {
    String label = PackageNames.firstLabel(path.group());
    String group = label.equals("core") || label.equals("meta") ? label : path.group();
    return String.join("-", path.root(), path.version(), group.replace('.', '-'))
        .toLowerCase(Locale.ROOT);
  }
}
