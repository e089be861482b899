package dev.kindsmith.processor.crd;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * All that is needed to write one CustomResourceDefinition.
 *
 * @param settings the members of {@code @K8sCrd}
 * @param versions the stored version, then the others
 */
public record Crd(Origin origin, Settings settings, List<CatalogType> versions) {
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
