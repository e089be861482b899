package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Defaults;
import dev.kindsmith.DeprecatedField;
import dev.kindsmith.K8sJson;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.meta.v1.Condition;
import dev.kindsmith.tests.importing.plain.coldstore.v1.Backup;
import dev.kindsmith.tests.importing.reusing.Kinds;
import dev.kindsmith.tests.importing.reusing.coldstore.v1.Restore;
import dev.kindsmith.tests.importing.reusing.coldstore.v1.RestoreArgs;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Uses the classes of restores.yaml, whose container is a small and old copy of the built-in one.
 */
class ReuseTest {
  private static final Path RESOURCES = SharedData.PROJECT.resolve("tests/src/test/resources");

  private static Restore restore(String fields) {
    return K8sJson.read(
        ("{'metadata':{'name':'a'}," + fields + "}").replace('\'', '"'), Restore.class);
  }

  @Test
  void aBuiltInContainerGoesStraightIn() {
    ContainerArgs worker = ContainerArgs.builder().name("copy").image("rsync:3").build();
    RestoreArgs restore = RestoreArgs.builder().editSpec(spec -> spec.worker(worker)).build();

    assertThat(K8sJson.writeString(restore))
        .contains("{\"worker\":{\"image\":\"rsync:3\",\"name\":\"copy\"}}");
  }

  @Test
  void aReusedClassIsCheckedAndPrunedByTheCopyAsARealServerDoes() throws IOException {
    Restore restore =
        restore(
            "'spec':{'worker':{'name':'a','imagePullPolicy':'Sometimes','workingDir':'/',"
                + "'env':[{'name':'A'},{'name':'A'}],'ports':[{'containerPort':1}]}}");
    Cluster cluster = Cluster.get();
    cluster.install(Files.readString(RESOURCES.resolve("crds/restores.yaml")));

    String stored =
        cluster
            .send(
                "POST",
                "/apis/cold-store.example.com/v1/namespaces/"
                    + cluster.newNamespace()
                    + "/restores",
                K8sJson.writeString(restore))
            .ok();

    assertThat(stored).doesNotContain("workingDir", "protocol");
    assertThat(Defaults.apply(restore).spec())
        .isEqualTo(K8sJson.read(stored, Restore.class).spec());
    assertThat(Validation.check(Defaults.apply(restore)).violations()).isEmpty();
  }

  @Test
  void theStrictReaderRefusesAFieldThatOnlyTheClassHas() {
    String json = K8sJson.writeString(restore("'spec':{'worker':{'name':'a','workingDir':'/'}}"));

    assertThatThrownBy(() -> Manifests.reader(Kinds.ALL).parse(json))
        .isInstanceOf(ManifestException.class)
        .hasMessageContaining("workingDir");
  }

  @Test
  void aListThatTheCopyLeavesAtomicIsOwnedWhole() {
    RestoreArgs intent = restore("'spec':{'worker':{'name':'a','env':[{'name':'A'}]}}").toArgs();

    Restore applied = ManagedFields.apply(restore("'spec':{}"), "me", intent);

    assertThat(K8sJson.writeString(applied.metadata())).contains("\"f:env\":{}");
  }

  @Test
  void theRuntimesConditionKeepsTheConstraintsOfTheCrd() {
    Restore restore =
        restore(
            "'status':{'conditions':[{'type':'Ready','status':'Maybe','reason':'','message':'','lastTransitionTime':'2026-01-01T00:00:00Z'}]}");
    List<Condition> conditions = restore.status().orElseThrow().conditions();

    assertThat(conditions).map(Condition::type).containsExactly("Ready");
    assertThat(Validation.check(restore).violations())
        .map(violation -> violation.path())
        .containsExactly("status.conditions[0].status", "status.conditions[0].reason");
  }

  @Test
  void aDescribedDeprecationIsAnAnnotationAndAFact() throws NoSuchMethodException {
    Restore restore = restore("'spec':{'image':'rsync:3'}");

    assertThat(
            restore
                .spec()
                .orElseThrow()
                .getClass()
                .getMethod("image")
                .getAnnotation(Deprecated.class))
        .isNotNull();
    assertThat(DeprecatedField.findIn(restore, KubernetesMinor.latestKnown()))
        .map(Object::toString)
        .containsExactly("spec.image: use worker.");
    assertThat(DeprecatedField.findIn(Backup.builder().build(), KubernetesMinor.latestKnown()))
        .isEmpty();
  }

  @OnEachCompiler
  void aDeclarationOfTheSameCompilationCanBeOffered(TestCompiler compiler) {
    Sources sources =
        Sources.none()
            .andFile(
                "own/RetentionDef.java",
                """
            package own;
            @dev.kindsmith.annotation.K8sOutput @dev.kindsmith.annotation.K8sPatch
            public interface RetentionDef { java.util.Optional<String> bucket(); java.util.Optional<String> region(); }""")
            .andFile(
                "own/UserDef.java",
                "package own; @dev.kindsmith.annotation.K8sOutput @dev.kindsmith.annotation.K8sPatch public interface UserDef { java.util.Optional<RetentionDef> source(); }");

    Compiled compiled = compile(compiler, sources, "own.UserDef.class").assertClean();

    assertThat(compiled.generated().get("app/coldstore/v1/RestoreSpec.java"))
        .contains("Optional<Retention> source()");
  }

  @OnEachCompiler
  void aClassThatIsNotGeneratedCannotBeOffered(TestCompiler compiler) {
    assertThat(compile(compiler, Sources.none(), "String.class").taggedErrors())
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.text())
                    .startsWith("[KindsmithImportReuse] reuseFrom cannot offer java.lang.String"));
  }

  private static Compiled compile(TestCompiler compiler, Sources sources, String offered) {
    return compiler.compile(
        Imports.annotate(sources, "app", "value = \"crds/restores.yaml\", reuseFrom = " + offered),
        Imports.rootOption(RESOURCES));
  }
}
