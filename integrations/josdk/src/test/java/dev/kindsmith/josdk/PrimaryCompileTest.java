package dev.kindsmith.josdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class PrimaryCompileTest {
  private static final String CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: geese.farm.example.com}
      spec:
        group: farm.example.com
        scope: Cluster
        names: {kind: Goose, plural: geese}
        versions:
        - {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
      """;

  @OnEachCompiler
  void aKindThatTheSameBuildImportsSaysWhereItIs(TestCompiler compiler, @TempDir Path folder)
      throws IOException, ClassNotFoundException {
    Files.writeString(folder.resolve("geese.yaml"), CRD);
    String reconciler =
        """
        @K8sPrimary(crds.farm.v2.Goose.class)
        final class %s extends dev.kindsmith.josdk.PrimaryReconciler<GoosePrimary, crds.farm.v2.Goose> {
          @Override protected crds.farm.v2.Goose reconcile(crds.farm.v2.Goose goose,
              io.javaoperatorsdk.operator.api.reconciler.Context<GoosePrimary> context) {
            return goose;
          }
        }""";
    Sources sources =
        Sources.of("app.Feeder", reconciler.formatted("Feeder"))
            .and("app.Herder", reconciler.formatted("Herder"))
            .andFile(
                "crds/package-info.java",
                "@dev.kindsmith.annotation.K8sImport(\"geese.yaml\") package crds;");

    Compiled compiled =
        compiler
            .compile(sources, List.of("-Akindsmith.importRoot=" + folder), List.of(), List.of())
            .assertClean();

    Class<?> primary = compiled.loader().loadClass("app.GoosePrimary");
    assertThat(HasMetadata.getFullResourceName(primary)).isEqualTo("geese.farm.example.com");
    assertThat(HasMetadata.getVersion(primary)).isEqualTo("v2");
    assertThat(HasMetadata.getKind(primary)).isEqualTo("Goose");
    assertThat(Namespaced.class.isAssignableFrom(primary)).isFalse();
  }

  @OnEachCompiler
  void eachFaultIsNamedOnItsAnnotation(TestCompiler compiler) {
    String kind = "@K8sResource(group = \"a.example.com\", version = \"v1\") ";
    Sources sources =
        Sources.of("p.PlainDef", kind + "interface PlainDef {}")
            .and("p.TakenDef", kind + "@K8sPatch interface TakenDef {}")
            .and("p.TakenPrimary", "class TakenPrimary {}")
            .and("p.A", "@K8sPrimary(PlainDef.class) class A {}")
            .and("p.B", "@K8sPrimary(Taken.class) class B {}")
            .and("p.C", "@K8sPrimary(ObjectMeta.class) class C {}")
            .and("p.D", "@K8sPrimary(TakenArgs.class) class D {}");

    assertThat(compiler.compile(sources).taggedErrors())
        .map(error -> error.file() + " " + error.text())
        .satisfiesExactlyInAnyOrder(
            text -> assertThat(text).contains("B.java [KindsmithPrimaryName]", "p.TakenPrimary"),
            text -> assertThat(text).contains("C.java [KindsmithPrimaryKind]", "ObjectMeta"),
            text -> assertThat(text).contains("D.java [KindsmithPrimaryKind]", "p.TakenArgs"));
  }

  @OnEachCompiler
  void aGeneratedKindHidesAClassThatAStarImports(TestCompiler compiler) {
    Sources sources =
        Sources.of(
                "p.QueueDef",
                "@K8sResource(group = \"a.example.com\", version = \"v1\") @K8sPatch interface QueueDef {}")
            .and("p.Worker", "@K8sPrimary(Queue.class) class Worker {}");

    assertThat(compiler.compile(sources).assertClean().classes()).containsKey("p.QueuePrimary");
  }
}
