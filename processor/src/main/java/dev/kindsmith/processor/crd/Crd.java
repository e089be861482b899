package dev.kindsmith.processor.crd;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * All that is needed to write one CustomResourceDefinition.
 *
 * @param settings the members of {@code @K8sCrd}
 * @param versions the stored version, then the others
 * @param costlyUnions the places whose unions are written as {@code oneOf}, since a server would
 *     refuse their rules as too costly. They are known once the rules have been judged
 */
public record Crd(
    Origin origin, Settings settings, List<CatalogType> versions, Set<SchemaCursor> costlyUnions) {
  /** The kind of a list of its objects. */
  public String listKind() {
    return Serving.listKind(versions.get(0).schema());
  }

  /** A fact that all versions share, such as {@link Facet#GROUP}. */
  public String fact(Facet facet) {
    return fact(versions.get(0), facet);
  }

  /** A fact that every resource has. */
  public static String fact(CatalogType version, Facet facet) {
    return Objects.requireNonNull(version.schema().facets().get(facet));
  }

  /** The CRD's own name. */
  public String name() {
    return fact(Facet.PLURAL) + "." + fact(Facet.GROUP);
  }

  /** The singular name for kubectl. */
  public String singular() {
    String given = settings.text("singular");
    return given.isEmpty() ? fact(Facet.KIND).toLowerCase(Locale.ROOT) : given;
  }

  /** Whether the CRD gives a version a status subresource. */
  public static boolean hasStatusSubresource(CatalogType version) {
    return version.schema().field("status") != null
        && Objects.requireNonNullElse(version.serving().declared().statusSubresource(), true);
  }
}
