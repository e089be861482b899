package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;

/**
 * A schema with a name of its own: one version of a CRD, or an OpenAPI definition.
 *
 * @param facets what the file says outside the schema, such as what makes it a resource
 * @param readOnlyStatus whether a server ignores the status in a create or an update
 */
record Root(SchemaPath path, Node schema, Dialect dialect, Facets facets, boolean readOnlyStatus) {
  boolean isResource() {
    return facets.has(Facet.KIND);
  }
}
