package dev.kindsmith.josdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Manifests;
import dev.kindsmith.Selector;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.admissionregistration.v1.MutatingWebhookConfiguration;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.ServiceAccount;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRole;
import dev.kindsmith.kubernetes.rbac.v1.PolicyRule;
import dev.kindsmith.kubernetes.rbac.v1.Role;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder that {@code @K8sOperator} writes. */
class OperatorCompileTest {
  private static final String FOLDER = "META-INF/kindsmith/operators/";
  private static final String IMPORTS =
      """
      import dev.kindsmith.josdk.*; import dev.kindsmith.kubernetes.core.v1.*;
      import io.javaoperatorsdk.operator.api.reconciler.*;
      import io.javaoperatorsdk.operator.api.reconciler.dependent.*;
      import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
      """;
  private static final String KIND = "@K8sResource(group = \"%s\", version = \"v1\") @K8sCrd ";

  private static final Sources KINDS =
      Sources.of(
              "p.PgDef",
              KIND.formatted("a.example.com")
                  + "public interface PgDef { @ReadOnly Optional<JsonValue> status(); }")
          .and("p.BackupDef", KIND.formatted("a.example.com") + "public interface BackupDef {}")
          .and("p.ThirdDef", KIND.formatted("b.example.com") + "public interface ThirdDef {}");

  private static Sources operator(Sources sources, String members) {
    return sources
        .and(
            "p.Base",
            IMPORTS
                + """
                @Workflow(dependents = {
                  @Dependent(type = Base.Maps.class), @Dependent(type = Base.Backups.class),
                  @Dependent(type = Base.Homes.class), @Dependent(type = Base.Key.class),
                  @Dependent(type = Base.Thirds.class, activationCondition = CRDPresentActivationCondition.class)})
                abstract class Base<T extends K8sObject, P extends Primary<T>> extends PrimaryReconciler<P, T> {
                  abstract static class Swapped<T extends K8sObject, R extends K8sObject> extends OwnedResources<R, T> {}
                  abstract static class Maps extends Swapped<Pg, ConfigMap> {}
                  abstract static class Backups extends OwnedResource<Backup, Pg> {}
                  abstract static class Homes extends OwnedResource<Namespace, Pg> {}
                  abstract static class Thirds extends OwnedResource<Third, Pg> {}
                  abstract static class Key extends Referenced<Secret, Pg> {}
                }
                """)
        .and("p.Pgs", "@K8sPrimary(Pg.class) abstract class Pgs extends Base<Pg, PgPrimary> {}")
        .and(
            "p.Main",
            IMPORTS + "@K8sOperator(reconcilers = Pgs.class, " + members + ") final class Main {}");
  }

  private static Map<String, String> folder(Compiled compiled) {
    assertThat(compiled.errors()).isEmpty();
    Map<String, String> files = new TreeMap<>();
    compiled
        .generated()
        .forEach(
            (path, text) ->
                files.put(
                    path.startsWith(FOLDER)
                        ? path.substring(FOLDER.length()).replaceFirst(".*?/", "")
                        : "",
                    text));
    files.remove("");
    return files;
  }

  private static <T> T only(Class<T> type, String yaml) {
    List<T> found =
        Manifests.reader(Kinds.ALL).parse(yaml).stream()
            .filter(type::isInstance)
            .map(type::cast)
            .toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  private static List<String> rules(List<PolicyRule> rules) {
    return rules.stream()
        .map(
            rule ->
                (rule.resources().get(0)
                        + " "
                        + String.join(",", rule.verbs())
                        + " "
                        + String.join(",", rule.resourceNames()))
                    .strip())
        .toList();
  }

  @OnEachCompiler
  void theRolesFollowTheWorkflowAndTheFolderHoldsAllThatItNames(TestCompiler compiler) {
    Sources sources =
        operator(
            KINDS,
            "name = \"pg\", image = \"i\", access = @K8sAccess(kind = Secret.class, verbs = \"delete\")");

    Map<String, String> files = folder(compiler.compile(sources));

    String owned = " get,list,watch,create,patch,delete";
    assertThat(rules(only(ClusterRole.class, files.get("rbac.yaml")).rules()))
        .containsExactly(
            "configmaps" + owned,
            "events create,patch",
            "namespaces" + owned,
            "secrets get,list,watch,delete",
            "backups" + owned,
            "pgs get,list,watch,patch",
            "pgs/finalizers update",
            "pgs/status patch",
            "customresourcedefinitions get thirds.b.example.com",
            "thirds" + owned);
    assertThat(rules(only(Role.class, files.get("rbac.yaml")).rules()))
        .containsExactly("leases get,create,update,patch");
    assertThat(only(ServiceAccount.class, files.get("rbac.yaml")).metadata().namespace())
        .contains("pg-system");
    assertThat(files)
        .containsOnlyKeys(
            "kustomization.yaml",
            "namespace.yaml",
            "rbac.yaml",
            "deployment.yaml",
            "crds/pgs.a.example.com.yaml",
            "crds/backups.a.example.com.yaml");
    assertThat(
            files
                .get("kustomization.yaml")
                .lines()
                .filter(line -> line.startsWith("- "))
                .map(line -> line.substring(2)))
        .hasSize(files.size() - 1)
        .allMatch(files::containsKey);
    assertThat(files).as("beside javac's").isEqualTo(folder(Javac.INSTANCE.compile(sources)));
  }

  @Test
  void kindsFromAJarGiveTheSameFolder(@TempDir Path jar) throws IOException {
    Compiled kinds = Javac.INSTANCE.compile(KINDS);
    kinds.writeClasses(jar);
    String members = "name = \"pg\", image = \"i\"";
    Sources alone = operator(Sources.none(), members);
    assertThat(Javac.INSTANCE.compile(alone, List.of(), List.of(jar), List.of()).taggedErrors())
        .as("without the CRDs' files")
        .anyMatch(error -> error.text().contains("The CRD of p.Pg is not on the class path"));
    for (Map.Entry<String, String> file : kinds.generated().entrySet()) {
      if (file.getKey().endsWith(".yaml")) {
        Files.createDirectories(jar.resolve(file.getKey()).getParent());
        Files.writeString(jar.resolve(file.getKey()), file.getValue());
      }
    }

    assertThat(folder(Javac.INSTANCE.compile(alone, List.of(), List.of(jar), List.of())))
        .isEqualTo(folder(Javac.INSTANCE.compile(operator(KINDS, members))));
  }

  @Test
  void anOperatorOfItsOwnNamespaceHasAClusterRoleOnlyForWhatHasNoNamespace() {
    Map<String, String> files =
        folder(
            Javac.INSTANCE.compile(
                operator(
                    KINDS,
                    "name = \"no\", namespace = \"123\", image = \"*a#b:'c'{\", ownNamespaceOnly = true, mutates = Pod.class")));

    assertThat(rules(only(ClusterRole.class, files.get("rbac.yaml")).rules()))
        .map(rule -> rule.split(" ", -1)[0])
        .containsExactly("namespaces", "customresourcedefinitions");
    Deployment deployment = only(Deployment.class, files.get("deployment.yaml"));
    assertThat(deployment.metadata().name()).contains("no");
    assertThat(deployment.metadata().namespace()).contains("123");
    var pod = deployment.spec().orElseThrow().template();
    assertThat(pod.spec().orElseThrow().containers().get(0).image()).contains("*a#b:'c'{");
    var webhook =
        only(MutatingWebhookConfiguration.class, files.get("webhooks.yaml")).webhooks().get(0);
    assertThat(Selector.of(webhook.namespaceSelector().orElseThrow()))
        .hasToString("kubernetes.io/metadata.name=123");
    Selector objects = Selector.of(webhook.objectSelector().orElseThrow());
    assertThat(objects.matches(pod.metadata().orElseThrow().labels())).isFalse();
    assertThat(objects.matches(Map.of())).isTrue();
  }

  @Test
  void aWebhookOnABuiltInKindPassesByTheOperatorsNamespace() {
    Sources sources =
        KINDS.and(
            "p.Main",
            IMPORTS
                + "@K8sOperator(name = \"pg\", image = \"i\", mutates = {Pod.class, PgDef.class}) final class Main {}");

    Map<String, String> files = folder(Javac.INSTANCE.compile(sources));

    var webhooks = only(MutatingWebhookConfiguration.class, files.get("webhooks.yaml")).webhooks();
    assertThat(webhooks)
        .map(webhook -> webhook.clientConfig().service().orElseThrow().path().orElseThrow())
        .containsExactly(
            "/mutate-a-example-com-v1-pg", Webhook.mutating(Pod.class, pod -> pod).path());
    assertThat(webhooks.get(0).namespaceSelector()).isEmpty();
    assertThat(Selector.of(webhooks.get(1).namespaceSelector().orElseThrow()))
        .hasToString("kubernetes.io/metadata.name notin (kube-system,pg-system)");
    assertThat(files.get("rbac.yaml")).doesNotContain("Role");
  }

  @OnEachCompiler
  void eachFaultIsNamedWithItsCure(TestCompiler compiler) {
    String sdks =
        "io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource";
    String reconciler =
        "@Workflow(dependents = @Dependent(type = %s.class)) abstract class %s extends PrimaryReconciler<PgPrimary, Pg> {}";
    Map<String, String> faults = new TreeMap<>();
    faults.put(
        "name = \"Pg\", image = \"i\", mutates = Pg.class",
        "The name \"Pg\" of @K8sOperator must be lower-case");
    faults.put("name = \"b\", image = \"a b\", mutates = Pg.class", "The image \"a b\"");
    faults.put(
        "name = \"c\", namespace = \"a.b\", image = \"i\", mutates = Pg.class",
        "The namespace \"a.b\"");
    faults.put("name = \"d\", image = \"i\"", "has nothing to run");
    faults.put(
        "name = \"e\", image = \"i\", validates = PgArgs.class",
        "validates in @K8sOperator takes a kind");
    faults.put("name = \"f\", image = \"i\", reconcilers = String.class", "is not a Reconciler");
    faults.put(
        "name = \"g\", image = \"i\", reconcilers = WithGeneric.class",
        "The kind that p.Generic uses cannot be known, so its roles cannot be derived. Give what it needs in access");
    faults.put(
        "name = \"h\", image = \"i\", reconcilers = WithSdks.class, access = @K8sAccess(kind = Pod.class, verbs = \"get\")",
        "Add @K8sAccess(kind = Secret.class");
    faults.put(
        "name = \"i\", image = \"i\", mutates = Pg.class, access = @K8sAccess(kind = Pod.class, verbs = \"apply\")",
        "the verb \"apply\"");
    faults.put(
        "name = \"j\", image = \"i\", mutates = Pg.class, access = @K8sAccess(kind = Pod.class, verbs = {})",
        "has no verbs");
    faults.put("name = \"k\", image = \"i\", reconcilers = WithGeneric.class, access = {}", "");
    faults.put(
        "name = \"k\", image = \"j\", reconcilers = WithSdks.class, access = @K8sAccess(kind = Secret.class, verbs = \"*\")",
        "is already the operator k");
    Sources sources =
        KINDS
            .and(
                "p.Generic",
                IMPORTS
                    + "@K8sPrimary(Pg.class) abstract class Generic<R extends K8sObject> extends OwnedResource<R, Pg> {}")
            .and(
                "p.Sdks",
                "abstract class Sdks extends "
                    + sdks
                    + "<io.fabric8.kubernetes.api.model.Secret, PgPrimary> {}")
            .and("p.WithGeneric", IMPORTS + reconciler.formatted("Generic", "WithGeneric"))
            .and("p.WithSdks", IMPORTS + reconciler.formatted("Sdks", "WithSdks"));
    Map<String, String> expected = new TreeMap<>();
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      String name = "Main" + (char) ('A' + expected.size());
      sources =
          sources.and(
              "p." + name,
              IMPORTS + "@K8sOperator(" + fault.getKey() + ") final class " + name + " {}");
      expected.put(name + ".java", fault.getValue());
    }
    expected.values().remove("");

    assertThat(compiler.compile(sources).taggedErrors())
        .hasSameSizeAs(expected.keySet())
        .allSatisfy(error -> assertThat(error.text()).contains(expected.get(error.file())));
  }
}
