/** Kinds from CRDs, with the sorts of schema that no declaration here has. */
@K8sImport({"crds/lanterns.yaml", "crds/beacons.yaml"})
package dev.kindsmith.testing.imported;

import dev.kindsmith.annotation.K8sImport;
