package dev.kindsmith.tests.builds;

import dev.kindsmith.tests.support.Sources;

/** Sources for incremental builds: two versions of a kind that share types, and an import. */
final class Gadgets {
  static final String CRD = "META-INF/kindsmith/crds/gadgets.example.com.yaml";
  static final String IMPORTED_FILE = "src/main/resources/crds/bolts.yaml";

  private Gadgets() {}

  static String source(String type) {
    return "src/main/java/app/" + type + ".java";
  }

  static UserProject addTo(UserProject project) {
    project.write(
        IMPORTED_FILE,
        """
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: bolts.tools.example.com}
        spec:
          group: tools.example.com
          scope: Namespaced
          names: {kind: Bolt, plural: bolts}
          versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      type: object
                      properties:
                        length: {type: integer, description: How long the bolt is.}
        """);
    return project.add(
        Sources.of(
                "app.v1.GadgetDef",
                """
                /** The stored gadget. */
                @K8sResource(group = "example.com", version = "v1") @K8sPatch
                @K8sCrd(versions = app.v2.GadgetDef.class, conversion = @ConversionWebhook(service = "s", namespace = "n"))
                public interface GadgetDef extends app.Owned { /** Its one part. */ app.PartDef part(); }""")
            .and(
                "app.v2.GadgetDef",
                """
                /** The next gadget. */
                @K8sResource(group = "example.com", version = "v2") @K8sPatch
                public interface GadgetDef extends app.Owned {
                  /** All its parts. */ List<app.PartDef> parts();
                }""")
            .and(
                "app.Owned",
                "public interface Owned { /** Who answers for it. */ String owner(); int age(); }")
            .and(
                "app.PartDef",
                """
                /** A part. */
                @K8sPatch public interface PartDef {
                  /** In grams. */ int weight(); Optional<app.crds.tools.v1.BoltSpec> bolt();
                }""")
            .and(
                "app.Shipped",
                "@K8sOperator(name = \"g\", image = \"g:1\", validates = app.v1.Gadget.class) class Shipped {}")
            .and("app.Unrelated", "class Unrelated { int answer = 1; }")
            .andFile(
                "app/crds/package-info.java",
                "@dev.kindsmith.annotation.K8sImport(\"crds/bolts.yaml\") package app.crds;"));
  }
}
