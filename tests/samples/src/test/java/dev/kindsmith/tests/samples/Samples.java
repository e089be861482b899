package dev.kindsmith.tests.samples;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.PatchBody;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Objects for tests, written as YAML. */
public final class Samples {
  private Samples() {}

  /** Any generated class, from YAML that leaves out apiVersion and kind. */
  public static <T> T read(Class<T> type, String yaml) {
    Map<String, Object> fields =
        new LinkedHashMap<>(
            Manifests.reader().parse("apiVersion: any/v1\nkind: Any\n" + yaml).get(0).asMap());
    fields.keySet().removeAll(Set.of("apiVersion", "kind"));
    return K8sJson.read(K8sJson.write(fields), type);
  }

  /** JSON in which single quotes stand for double ones. */
  public static JsonValue json(String text) {
    return JsonValue.parse(text.replace('\'', '"'));
  }

  public static JsonValue json(PatchBody patch) {
    return JsonValue.parse(patch.json());
  }

  public static GizmoArgs gizmo(String name, String specYaml) {
    return read(GizmoArgs.class, "metadata: {name: " + name + "}\nspec: {" + specYaml + "}");
  }

  public static ConfigMapArgs configMap(String name) {
    return ConfigMapArgs.builder().editMetadata(m -> m.name(name)).putData("key", "value").build();
  }

  /** A Deployment called web, with these fields in its spec and in its pods' spec. */
  public static DeploymentArgs deployment(String specYaml, String podYaml) {
    return read(
        DeploymentArgs.class,
        """
        metadata: {name: web}
        spec: {%s, selector: {matchLabels: {app: web}},
          template: {metadata: {labels: {app: web}}, spec: {%s}}}
        """
            .formatted(specYaml, podYaml));
  }
}
