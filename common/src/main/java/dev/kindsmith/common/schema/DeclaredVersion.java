package dev.kindsmith.common.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code @CrdVersion} and {@code @PrinterColumn} say of a version, which is what a generated
 * CRD says of it.
 *
 * @param statusSubresource null if it was left out
 * @param scales more than one is a mistake, which the processor reports
 */
public record DeclaredVersion(
    boolean served,
    boolean deprecated,
    String deprecationWarning,
    @Nullable Boolean statusSubresource,
    List<String> selectableFields,
    List<ScalePaths> scales,
    List<Column> columns) {
  static DeclaredVersion of(Facets resource) {
    Settings version = Settings.parse(resource.get(Facet.CRD_VERSION));
    String warning = version.text("deprecationWarning");
    return new DeclaredVersion(
        version.flag("served", true),
        version.flag("deprecated", false) || !warning.isEmpty() || resource.has(Facet.DEPRECATED),
        warning,
        version.has("statusSubresource") ? version.flag("statusSubresource", true) : null,
        version.texts("selectableFields"),
        version.nested("scale").stream().map(ScalePaths::of).toList(),
        resource.all(Facet.PRINTER_COLUMN).stream().map(Settings::parse).map(Column::of).toList());
  }

  /**
   * The fields behind a custom resource's scale subresource, such as {@code .spec.replicas}.
   *
   * @param labelSelector empty if there is none
   */
  public record ScalePaths(String specReplicas, String statusReplicas, String labelSelector) {
    static ScalePaths of(Settings scale) {
      return new ScalePaths(
          scale.text("specReplicas", ".spec.replicas"),
          scale.text("statusReplicas", ".status.replicas"),
          scale.text("labelSelector"));
    }

    /** The paths under their names in a CRD. */
    public Map<String, String> asInCrd() {
      Map<String, String> paths = new LinkedHashMap<>();
      paths.put("specReplicasPath", specReplicas);
      paths.put("statusReplicasPath", statusReplicas);
      if (!labelSelector.isEmpty()) {
        paths.put("labelSelectorPath", labelSelector);
      }
      return paths;
    }
  }

  /** One of the columns that {@code kubectl get} shows. A text that was left out is empty. */
  public record Column(
      String name, String path, String type, String format, String description, int priority) {
    static Column of(Settings column) {
      return new Column(
          column.text("name"),
          column.text("path"),
          column.text("type"),
          column.text("format"),
          column.text("description"),
          column.number("priority", 0));
    }
  }
}
