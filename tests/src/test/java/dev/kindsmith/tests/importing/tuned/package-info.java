/** An import with every option. */
@K8sImport(
    value = "crds/backups.yaml",
    kinds = "Backup",
    renameGroups = @Rename(from = "cold-store.example.com", to = "storage"),
    renameTypes = @Rename(from = "Backup.spec.retention", to = "RetentionPolicy"),
    renameFields = @Rename(from = "Backup.spec.default", to = "isDefault"),
    reuse = @Reuse(path = "Backup.spec.template", type = PodTemplateSpec.class))
package dev.kindsmith.tests.importing.tuned;

import dev.kindsmith.annotation.K8sImport;
import dev.kindsmith.annotation.K8sImport.Rename;
import dev.kindsmith.annotation.K8sImport.Reuse;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
