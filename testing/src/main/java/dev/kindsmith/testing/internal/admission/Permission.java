package dev.kindsmith.testing.internal.admission;

import static dev.kindsmith.common.value.Trees.texts;

import dev.kindsmith.testing.internal.request.ApiCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a request needs, in RBAC's terms.
 *
 * @param resource a plural, or {@code plural/subresource}
 * @param name empty for a collection
 * @param namespace empty for the whole cluster
 */
record Permission(String verb, String group, String resource, String name, String namespace) {
  /** What the call's own object needs for another verb. */
  static Permission of(String verb, ApiCall call, String name) {
    String plural = call.kind().type().plural();
    return new Permission(
        verb,
        call.kind().type().group(),
        call.subresource().isEmpty() ? plural : plural + "/" + call.subresource(),
        name,
        call.kind().isNamespace() ? call.name() : call.namespace());
  }

  /**
   * Each permission that a role's rule gives. A wildcard stays one, so only a wildcard covers it.
   */
  static Stream<Permission> givenBy(@Nullable Object rule, String namespace) {
    List<String> listed = texts(rule, "resourceNames");
    List<String> names = listed.isEmpty() ? List.of("") : listed;
    List<Permission> all = new ArrayList<>();
    for (String verb : texts(rule, "verbs")) {
      for (String group : texts(rule, "apiGroups")) {
        for (String resource : texts(rule, "resources")) {
          names.forEach(name -> all.add(new Permission(verb, group, resource, name, namespace)));
        }
      }
    }
    return all.stream();
  }

  boolean covers(Permission needed) {
    return (verb.equals("*") || verb.equals(needed.verb))
        && (group.equals("*") || group.equals(needed.group))
        && (resource.equals("*") || resource.equals(needed.resource))
        && (name.isEmpty() || name.equals(needed.name))
        && (namespace.isEmpty() || namespace.equals(needed.namespace));
  }

  @Override
  public String toString() {
    return "%s %s%s %s"
        .formatted(
            verb,
            resource,
            group.isEmpty() ? "" : " of " + group,
            namespace.isEmpty() ? "across the cluster" : "in the namespace " + namespace);
  }
}
