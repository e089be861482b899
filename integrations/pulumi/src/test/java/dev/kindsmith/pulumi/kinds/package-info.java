/** A declared kind, an imported one and some from a jar. */
@K8sImport("crds/kettle.yaml")
@K8sPulumi(
    value = {
      WidgetDef.class,
      PlanDef.class,
      Kettle.class,
      dev.kindsmith.kubernetes.apps.v1.Deployment.class,
      dev.kindsmith.kubernetes.core.v1.Secret.class
    },
    aliases =
        @K8sPulumi.Aliases(
            kind = Widget.class,
            apiVersions = {"example.com/v1alpha1", "v1"}),
    providerVersion = "4.24.0")
package dev.kindsmith.pulumi.kinds;

import dev.kindsmith.annotation.K8sImport;
import dev.kindsmith.annotation.K8sPulumi;
import dev.kindsmith.pulumi.kinds.kitchen.v1.Kettle;
