package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.model.TypeModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The names that real projects get. The figures of docs/importing.md are those printed here. */
class CorpusNamesTest {
  private static final Map<String, List<TypeModel>> IMPORTED = new HashMap<>();

  @Test
  void eachWordOfANameComesFromThePathOfEveryUseAndNoClassCrossesVersions() throws IOException {
    for (String project : Corpus.projects()) {
      Map<String, String> versionByClass = new HashMap<>();
      Corpus.classByPlace(imported(project))
          .forEach(
              (place, id) -> {
                if (id.startsWith("p.")) {
                  String[] versionAndPath = place.split(" ", 2);
                  assertThat(versionByClass.computeIfAbsent(id, unused -> versionAndPath[0]))
                      .as(id)
                      .isEqualTo(versionAndPath[0]);
                  assertThat(id.substring(id.lastIndexOf('.') + 1))
                      .as(place)
                      .matches(madeOfWordsIn(versionAndPath[1]));
                }
              });
    }
  }

  private static String madeOfWordsIn(String path) {
    Set<String> words = new HashSet<>(Set.of("Item", "Value"));
    for (String step : path.split("\\.", -1)) {
      words.addAll(NameWords.of(step));
      words.addAll(NameWords.ofItem(step));
    }
    return "(?:" + String.join("|", words) + ")+";
  }

  @Test
  void noNameHasAHashAndEveryStandardConditionAndSelectorIsTheRuntimes() throws IOException {
    List<String> used = new ArrayList<>();
    for (String project : Corpus.projects()) {
      used.addAll(Corpus.classByPlace(imported(project)).values());
    }

    assertThat(used).noneMatch(id -> id.matches(".*_\\p{XDigit}{6}"));
    assertThat(used).filteredOn("dev.kindsmith.meta.v1.Condition"::equals).hasSize(33);
    assertThat(used).filteredOn("dev.kindsmith.meta.v1.LabelSelector"::equals).hasSize(240);
  }

  @Test
  void aPodTemplateSavesAQuarterOfAllTypes() throws IOException {
    int all = 0;
    int left = 0;
    for (String project : Corpus.projects()) {
      int without = imported(project).size();
      int with = Corpus.run(project, List.of(), Corpus.podTemplate("1.36")).size();
      System.out.printf("%s: %d types, %d with reuseFrom%n", project, without, with);
      all += without;
      left += with;
    }

    assertThat(left).isLessThan(all * 3 / 4);
  }

  @Test
  void realEmbeddedPodTemplatesAndContainersAreTheBuiltInOnes() {
    String core = "dev.kindsmith.kubernetes.core.v1.";

    assertThat(places("cloudnative-pg", "1.36"))
        .containsEntry("postgresql.cnpg.io/v1 Pooler.spec.template", core + "PodTemplateSpec");
    assertThat(places("keda", "1.35"))
        .containsEntry(
            "keda.sh/v1alpha1 ScaledJob.spec.jobTargetRef.template", core + "PodTemplateSpec");
    assertThat(places("prometheus-operator", "1.34"))
        .containsEntry("monitoring.coreos.com/v1 Prometheus.spec.containers", core + "Container")
        .containsEntry(
            "monitoring.coreos.com/v1 Prometheus.spec.web.tlsConfig.cert.secret",
            core + "SecretKeySelector")
        .containsEntry(
            "monitoring.coreos.com/v1 Prometheus.spec.web.tlsConfig.cert.configMap",
            core + "ConfigMapKeySelector");
  }

  private static Map<String, String> places(String project, String minor) {
    return Corpus.classByPlace(
        Corpus.run("crds/" + project + "/crds", List.of(), Corpus.podTemplate(minor)));
  }

  /**
   * Reading a project once for each of its kinds is slow, so by default only the small ones are.
   */
  @Test
  void addingAKindRenamesFewClassesAndAddingAVersionNone() throws IOException {
    List<String> projects =
        Boolean.getBoolean("kindsmith.wholeCorpus")
            ? Corpus.projects()
            : List.of("crds/flux/crds", "crds/gateway-api/crds", "crds/cert-manager/crds");
    Moves kinds = moves(projects, Facet.KIND);
    Moves versions = moves(projects, Facet.VERSION);
    if (projects.size() > 3) {
      System.out.printf("Adding a kind %s, a version %s%n", kinds, versions);
    }

    assertThat(kinds.renamed).isLessThan(kinds.classes / 20);
    assertThat(versions.classes).isPositive();
    assertThat(versions.renamed).isZero();
  }

  private record Moves(int additions, int classes, int renamed) {}

  /** Leaves out each kind or version in turn, and counts the classes that its return changes. */
  private static Moves moves(List<String> projects, Facet added) {
    Moves sum = new Moves(0, 0, 0);
    for (String project : projects) {
      List<TypeModel> all = Corpus.run(project, List.of(), List.of());
      Map<String, String> after = Corpus.classByPlace(all);
      List<TypeModel> kinds = all.stream().filter(model -> model.schema().isResource()).toList();
      for (String absent :
          kinds.stream()
              .map(kind -> kind.schema().facets().get(added))
              .collect(Collectors.toSet())) {
        List<String> others =
            kinds.stream()
                .filter(kind -> !absent.equals(kind.schema().facets().get(added)))
                .map(
                    kind ->
                        kind.schema().apiVersion() + "/" + kind.schema().facets().get(Facet.KIND))
                .toList();
        if (!others.isEmpty()) {
          List<TypeModel> before = Corpus.run(project, others, List.of());
          Set<String> renamed = new HashSet<>();
          Corpus.classByPlace(before)
              .forEach(
                  (place, id) -> {
                    if (!id.equals(after.get(place))) {
                      renamed.add(id);
                    }
                  });
          sum =
              new Moves(
                  sum.additions + 1, sum.classes + before.size(), sum.renamed + renamed.size());
        }
      }
    }
    return sum;
  }

  private static List<TypeModel> imported(String project) {
    return IMPORTED.computeIfAbsent(project, file -> Corpus.run(file, List.of(), List.of()));
  }
}
