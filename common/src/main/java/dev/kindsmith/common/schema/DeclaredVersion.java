package dev.kindsmith.common.schema;

import java.util.List;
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
}
