package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.importer.shape.SchemaPath;

/**
 * A schema with a name of its own: one version of a CRD, or an OpenAPI definition.
 *
 * @param facets what the file says outside the schema, such as what makes it a resource
 * @param readOnlyStatus whether a server ignores the status in a create or an update
 */
public record Root(
    SchemaPath path, Node schema, Dialect dialect, Facets facets, boolean readOnlyStatus) {
  public boolean isResource() {
    return facets.has(Facet.KIND);
  }
}
