package dev.kindsmith.common.schema;

import dev.kindsmith.common.schema.DeclaredVersion.Column;
import dev.kindsmith.common.schema.DeclaredVersion.ScalePaths;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How a server serves a type, from its table. Where an older or a declared table does not say, this
 * holds the best inference, so that every caller gets the same one.
 *
 * @param builtIn whether the type is Kubernetes' own, and not behind a CRD; also set for a part of
 *     a kind
 * @param served whether this version has an endpoint
 * @param storage whether this is known to be the version that a CRD stores
 * @param subresources those that are known, such as {@code status}, {@code scale} and {@code
 *     eviction}
 * @param isStatusKnown false if the type has a status, and nothing says how that is written
 * @param selectableFields the paths that a field selector may name, such as {@code .spec.color}
 * @param imported all of {@link Facet#SERVING}, which also has an imported CRD's names
 */
public record Serving(
    boolean builtIn,
    boolean served,
    boolean storage,
    Set<String> subresources,
    boolean isStatusKnown,
    List<String> selectableFields,
    List<Column> columns,
    DeclaredVersion declared,
    Settings imported) {
  private static final String STATUS = "status";

  static Serving of(ObjectType type) {
    Facets facets = type.schema().facets();
    DeclaredVersion declared = DeclaredVersion.of(facets);
    Settings imported = Settings.parse(facets.get(Facet.SERVING));
    boolean builtIn = inferBuiltIn(type);
    Set<String> subresources = new TreeSet<>(imported.texts("subresources"));
    Boolean status =
        imported.has("subresources")
            ? Boolean.valueOf(subresources.contains(STATUS))
            : inferStatus(type.schema(), declared, builtIn);
    if (Objects.equals(status, true)) {
      subresources.add(STATUS);
    }
    if (!declared.scales().isEmpty()) {
      subresources.add("scale");
    }
    return new Serving(
        builtIn,
        imported.flag("served", declared.served()),
        imported.flag("storage", facets.has(Facet.STORAGE_VERSION)),
        Collections.unmodifiableSet(subresources),
        status != null,
        imported.has("selectableFields")
            ? imported.texts("selectableFields")
            : declared.selectableFields(),
        imported.has("columns")
            ? imported.nested("columns").stream().map(Column::of).toList()
            : declared.columns(),
        declared,
        imported);
  }

  /**
   * Whether an object of the type is built in. Only a generic resource is judged by its apiVersion.
   */
  public static boolean isBuiltIn(ObjectType type, String apiVersion) {
    return type.schema().isGeneric() ? BuiltInGroups.include(apiVersion) : type.serving().builtIn;
  }

  /** The kind of a list of the type's objects, which a CRD may choose freely. */
  public static String listKind(TypeSchema schema) {
    Facets facets = schema.facets();
    String usual = Objects.requireNonNullElse(facets.get(Facet.KIND), "").concat("List");
    return facets.has(Facet.SERVING)
        ? Settings.parse(facets.get(Facet.SERVING)).text("listKind", usual)
        : usual;
  }

  /** Whether the status is known to be written through its own endpoint. */
  public boolean hasStatusSubresource() {
    return subresources.contains(STATUS);
  }

  /** The fields behind a custom resource's scale subresource, or null. */
  public @Nullable ScalePaths scale() {
    return declared.scales().isEmpty() ? null : declared.scales().get(0);
  }

  private static boolean inferBuiltIn(ObjectType type) {
    TypeSchema schema = type.schema();
    String stated = schema.facets().get(Facet.BUILT_IN);
    if (stated != null) {
      return Boolean.parseBoolean(stated);
    }
    // In 1.0.0's API jar, only its package tells a part of a built-in kind from a custom one.
    return type.isReadyMade()
        || (schema.isResource()
            && !schema.facets().has(Facet.STORAGE_VERSION)
            && BuiltInGroups.include(schema.apiVersion()));
  }

  private static @Nullable Boolean inferStatus(
      TypeSchema schema, DeclaredVersion declared, boolean builtIn) {
    FieldSchema status = schema.field(STATUS);
    if (status == null || !schema.isResource()) {
      return schema.isGeneric() ? null : false;
    } else if (declared.statusSubresource() != null) {
      return declared.statusSubresource();
    }
    boolean isImplied =
        builtIn || status.has(Facet.READ_ONLY) || schema.facets().has(Facet.STORAGE_VERSION);
    return isImplied ? true : null;
  }
}
