/** Declared, imported and Pulumi classes that use all that generated code can use. */
@K8sImport("fixture/kettles.yaml")
@K8sPulumi(GadgetDef.class)
package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.K8sImport;
import dev.kindsmith.annotation.K8sPulumi;
