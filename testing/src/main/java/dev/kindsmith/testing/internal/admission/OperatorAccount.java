package dev.kindsmith.testing.internal.admission;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.testing.internal.request.Bodies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operator's ServiceAccount, with the permissions of the roles that javac wrote for it. */
public final class OperatorAccount {
  private final String name;
  private final String namespace;
  private final List<Permission> permissions = new ArrayList<>();

  private OperatorAccount(String name, List<K8sObject> objects) {
    this.name = name;
    this.namespace =
        objects.stream()
            .filter(object -> object.kind().equals("ServiceAccount"))
            .findFirst()
            .flatMap(account -> account.metadata().namespace())
            .orElseThrow();
    // Each generated role is bound to the account, where the role itself is.
    for (K8sObject role : objects) {
      for (Object rule : Trees.array(role.asMap().get("rules"))) {
        Permission.givenBy(rule, role.metadata().namespace().orElse("")).forEach(permissions::add);
      }
    }
  }

  /** Reads an operator's roles from the first of the class loaders that has them. */
  public static OperatorAccount load(String name, List<ClassLoader> loaders) throws IOException {
    String file = "META-INF/kindsmith/operators/" + name + "/rbac.yaml";
    for (ClassLoader loader : loaders) {
      try (InputStream yaml = loader.getResourceAsStream(file)) {
        if (yaml != null) {
          String text = new String(yaml.readAllBytes(), StandardCharsets.UTF_8);
          return new OperatorAccount(name, List.copyOf(Manifests.reader().lenient().parse(text)));
        }
      }
    }
    throw new IllegalArgumentException(
        "The class path has no %s. Give the name of an operator's @K8sOperator.".formatted(file));
  }

  public String namespace() {
    return namespace;
  }

  String user() {
    return "system:serviceaccount:" + namespace + ":" + name;
  }

  List<String> groups() {
    return List.of(
        "system:serviceaccounts", "system:serviceaccounts:" + namespace, "system:authenticated");
  }

  boolean may(Permission needed) {
    return permissions.stream().anyMatch(held -> held.covers(needed));
  }

  /** The rules that hold in a namespace, as a SelfSubjectRulesReview lists them. */
  List<Map<String, @Nullable Object>> rulesIn(String asked) {
    return permissions.stream()
        .filter(held -> held.namespace().isEmpty() || held.namespace().equals(asked))
        .map(
            held ->
                Bodies.present(
                    "verbs", List.of(held.verb()),
                    "apiGroups", List.of(held.group()),
                    "resources", List.of(held.resource()),
                    "resourceNames", held.name().isEmpty() ? null : List.of(held.name())))
        .toList();
  }
}
