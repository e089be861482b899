/** An import in edition 2, whose table records how a copy differs from the class that it reuses. */
@K8sImport(value = "fixture/ovens.yaml", edition = 2)
package dev.kindsmith.tests.release.fixture.copied;

import dev.kindsmith.annotation.K8sImport;
