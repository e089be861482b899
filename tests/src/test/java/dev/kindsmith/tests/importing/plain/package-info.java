/** An import with no option. */
@K8sImport("crds/backups.yaml")
package dev.kindsmith.tests.importing.plain;

import dev.kindsmith.annotation.K8sImport;
