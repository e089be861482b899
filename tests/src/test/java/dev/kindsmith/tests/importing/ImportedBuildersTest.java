package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Imported classes have the keyed methods and the unions that their schema gives them. */
class ImportedBuildersTest {
  private static final String CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: gates.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Gate, plural: gates}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                listeners:
                  description: "one\\u2028two"
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [protocol, port]
                  items:
                    type: object
                    required: [port]
                    oneOf: [{required: [host]}, {required: [ip]}]
                    x-kubernetes-validations:
                    - rule: "[has(self.cert),has(self.acme)].filter(x,x==true).size() <= 1"
                    properties:
                      protocol: {type: string, default: TCP}
                      port: {type: integer, format: int32}
                      host: {type: string}
                      ip: {type: string}
                      cert: {type: string}
                      acme: {type: string}
                      "a\\u2029b": {type: string}
                parts:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: {type: object, required: [name], properties: {name: {type: string}}}
      """;

  @OnEachCompiler
  void listsAreEditedAndOverlaidByKey(TestCompiler compiler, @TempDir Path root)
      throws IOException, ReflectiveOperationException {
    Files.writeString(root.resolve("gates.yaml"), CRD);
    Sources sources =
        Sources.of("q.PartDef", "@K8sPatch public interface PartDef { String name(); }")
            .and(
                "q.Run",
                """
                import p.example.v1.*;
                public class Run {
                  private Run() {}
                  public static Object run() {
                    Gate gate = Gate.builder().putListeners(53, l -> l.host("h").cert("c"))
                        .putListeners("UDP", 53, l -> l.host("u")).putParts("a", part -> {}).build();
                    GatePatch patch =
                        GatePatch.builder().putListeners("TCP", 53, l -> l.ip("i").acme("a")).build();
                    return Patches.overlay(gate, patch).asMap().get("listeners");
                  }
                }""");

    Compiled result =
        compiler.compile(
            Imports.annotate(
                sources,
                "p",
                "value = \"gates.yaml\", reuse = @Reuse(path = \"Gate.parts\", type = q.PartDef.class)"),
            Imports.rootOption(root));

    assertThat(result.assertClean().run("q.Run"))
        .isEqualTo(
            List.of(
                Map.of("protocol", "TCP", "port", 53, "ip", "i", "acme", "a"),
                Map.of("protocol", "UDP", "port", 53, "host", "u")));
  }
}
