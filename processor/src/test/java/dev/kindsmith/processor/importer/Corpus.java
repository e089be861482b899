package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.model.TypeModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Imports the public CRDs with no compiler. Without them, a test is skipped. */
final class Corpus {
  private static final Path PROJECT = Path.of(System.getProperty("kindsmith.root", ".."));
  private static final String META = "dev.kindsmith.meta.v1";
  private static final Map<String, Map<String, TypeModel>> BUILT_IN = new HashMap<>();

  private Corpus() {}

  static Path data() {
    Path data =
        PROJECT
            .toAbsolutePath()
            .resolve(System.getProperty("kindsmith.sharedData", "../shared/data"))
            .normalize();
    assumeTrue(Files.isDirectory(data), "needs ../shared/data");
    return data;
  }

  /** The folder of each project's CRDs, from the top of the data. */
  static List<String> projects() throws IOException {
    try (Stream<Path> folders = Files.list(data().resolve("crds"))) {
      return folders.map(folder -> "crds/" + folder.getFileName() + "/crds").sorted().toList();
    }
  }

  static List<TypeModel> run(String file, List<String> kinds, List<TypeModel> offered) {
    List<TypeModel> standard = reach("1.34", ImportRequest.STANDARD_CLASSES);
    Imported imported =
        Importer.run(
            request("p", file, kinds, standard, offered),
            new SchemaFiles(List.of(data()), name -> Optional.empty()));
    assertThat(imported.problems()).isEmpty();
    return imported.models();
  }

  /** What {@code reuseFrom = PodTemplateSpec.class} offers with the minor's artifact. */
  static List<TypeModel> podTemplate(String minor) {
    return reach(minor, List.of("dev.kindsmith.kubernetes.core.v1.PodTemplateSpec"));
  }

  /** The class at each place of the models' kinds, such as {@code v1 Pod.spec}. */
  static Map<String, String> classByPlace(List<TypeModel> models) {
    Map<String, TypeModel> byId = new HashMap<>();
    models.forEach(model -> byId.put(model.names().id(), model));
    Map<String, String> places = new TreeMap<>();
    for (TypeModel model : models) {
      if (model.schema().isResource()) {
        add(
            model.schema().apiVersion() + " " + model.names().stem(),
            model.names().id(),
            byId,
            places);
      }
    }
    return places;
  }

  private static void add(
      String place, String id, Map<String, TypeModel> models, Map<String, String> places) {
    places.put(place, id);
    if (models.containsKey(id)) {
      for (FieldSchema field : models.get(id).schema().fields()) {
        String target = field.type().leaf().target();
        if (target != null) {
          add(place + "." + field.wireName(), target, models, places);
        }
      }
    }
  }

  private static List<TypeModel> reach(String minor, List<String> ids) {
    Map<String, TypeModel> all = BUILT_IN.computeIfAbsent(minor, Corpus::builtIn);
    Map<String, TypeModel> reached = new LinkedHashMap<>();
    Deque<String> queue = new ArrayDeque<>(ids);
    while (!queue.isEmpty()) {
      TypeModel next = all.get(queue.remove());
      if (reached.put(next.names().id(), next) == null) {
        queue.addAll(next.structs().keySet());
      }
    }
    return List.copyOf(reached.values());
  }

  /** The runtime is built after this module, so its classes are made from the snapshot too. */
  private static Map<String, TypeModel> builtIn(String minor) {
    String snapshot;
    try {
      snapshot =
          Files.readString(
              PROJECT.resolve("kubernetes/" + minor + "/src/main/openapi/kubernetes.json"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, TypeModel> models = new HashMap<>();
    Stream.concat(
            part(snapshot, "dev.kindsmith.kubernetes", "PodTemplateSpec"),
            part(
                snapshot.replaceAll("io.k8s.apimachinery.pkg.apis.meta.v1.(?!Time|FieldsV1)", ""),
                META,
                "ObjectMeta",
                "Condition",
                "LabelSelector"))
        .forEach(model -> models.put(model.names().id(), model));
    return models;
  }

  private static Stream<TypeModel> part(String snapshot, String packageName, String... kinds) {
    return Importer.run(
        request(packageName, "api.json", List.of(kinds), List.of(), List.of()),
        new SchemaFiles(List.of(), name -> Optional.of(snapshot.getBytes(StandardCharsets.UTF_8))))
        .models()
        .stream();
  }

  private static ImportRequest request(
      String packageName,
      String file,
      List<String> kinds,
      List<TypeModel> standard,
      List<TypeModel> offered) {
    return new ImportRequest(
        packageName,
        List.of(file),
        kinds,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        standard,
        offered,
        "");
  }
}
