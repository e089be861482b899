package dev.kindsmith.processor.crd;

import dev.kindsmith.common.admit.Replicas;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** The members of a version's {@code @CrdVersion}. */
  public static Settings serving(CatalogType version) {
    return Settings.parse(version.schema().facets().get(Facet.CRD_VERSION));
  }

  /** The members of each of a version's {@code @PrinterColumn}s. */
  public static List<Settings> columns(CatalogType version) {
    return version.schema().facets().all(Facet.PRINTER_COLUMN).stream()
        .map(Settings::parse)
        .toList();
  }

  /** Whether a version's status is written through its own endpoint. */
  public static boolean hasStatusSubresource(CatalogType version) {
    return version.schema().field("status") != null
        && serving(version).flag("statusSubresource", true);
  }

  /** The paths of a {@code @Scale}, under their names in a CRD. */
  public static Map<String, String> scalePaths(Settings scale) {
    Map<String, String> paths = new LinkedHashMap<>();
    paths.put("specReplicasPath", scale.text("specReplicas", Replicas.SPEC_PATH));
    paths.put("statusReplicasPath", scale.text("statusReplicas", Replicas.STATUS_PATH));
    if (!scale.text("labelSelector").isEmpty()) {
      paths.put("labelSelectorPath", scale.text("labelSelector"));
    }
    return paths;
  }
}
