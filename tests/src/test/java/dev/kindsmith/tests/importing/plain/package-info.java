/** An import with no option but its edition. */
@K8sImport(value = "crds/backups.yaml", edition = 2)
package dev.kindsmith.tests.importing.plain;

import dev.kindsmith.annotation.K8sImport;
