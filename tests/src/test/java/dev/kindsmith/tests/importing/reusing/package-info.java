/** An import that uses the built-in classes for its copies of them. */
@K8sImport(value = "crds/restores.yaml", reuseFrom = PodTemplateSpec.class)
package dev.kindsmith.tests.importing.reusing;

import dev.kindsmith.annotation.K8sImport;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
