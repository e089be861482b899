package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.testing.imported.fake.v1.Lantern;
import dev.kindsmith.tests.samples.Gizmo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Seeded histories of writes by three managers to one object, on a real server and on the fake. For
 * more, set the system property {@code kindsmith.histories}.
 */
class HistoriesTest {
  private static final int HISTORIES = Integer.getInteger("kindsmith.histories", 6);
  private static final int STEPS = 40;

  @ParameterizedTest
  @ValueSource(classes = {Gizmo.class, Lantern.class, ConfigMap.class})
  void codesObjectsAndManagedFieldsAreEqualAfterEveryWrite(Class<? extends K8sObject> kind)
      throws IOException {
    List<Integer> codes = new ArrayList<>();
    try (Twins twins = new Twins()) {
      assertAll(
          IntStream.range(0, HISTORIES)
              .mapToObj(seed -> () -> run(twins, ResourceType.of(kind), new Random(seed), codes)));
    }

    System.out.println(
        kind.getSimpleName()
            + ": "
            + codes.stream()
                .collect(Collectors.groupingBy(code -> code, TreeMap::new, Collectors.counting())));
    assertThat(codes).contains(201, 409);
    assertThat(Collections.frequency(codes, 200)).isGreaterThan(codes.size() / 3);
  }

  private static void run(Twins twins, ResourceType<?> type, Random random, List<Integer> codes) {

    RandomTrees trees = new RandomTrees(random);
    boolean isCustom = !type.group().isEmpty();
    // A real server may give a custom resource a new version just because a second has passed.
    twins.startOver(/* comparesVersions= */ !isCustom);
    String object = type.plural() + "/x";
    for (int step = 0; step < STEPS; step++) {
      Map<String, Object> sent = trees.object(type, "x");
      String query = "?fieldManager=" + trees.one(List.of("ann", "bob", "cy"));
      query += random.nextInt(15) == 0 ? "&dryRun=All" : "";
      String target = object + (isCustom && random.nextInt(5) == 0 ? "/status" : "") + query;
      Endpoint.Heard heard =
          switch (random.nextInt(20)) {
            case 0 -> twins.compare("POST", type.plural() + query, JsonText.write(sent));
            case 1 -> twins.compare("DELETE", object, "{}");
            case 2, 3 -> {
              String version = random.nextInt(5) == 0 ? "1" : "<rv:x>";
              Trees.object(sent.get("metadata")).put("resourceVersion", version);
              yield twins.compare("PUT", target, JsonText.write(sent));
            }
            case 4, 5, 6 -> {
              String format = isCustom || random.nextBoolean() ? "MERGE" : "STRATEGIC";
              yield twins.compare(format, target, JsonText.write(trees.withRemovals(sent)));
            }
            case 7 -> twins.compare("JSON", target, jsonPatch(sent, trees));
            case 8, 9, 10, 11, 12 -> twins.compare("APPLY", target, JsonText.write(sent));
            default -> twins.compare("APPLY", target + "&force=true", JsonText.write(sent));
          };
      codes.add(heard.code());
    }
    twins.compare("GET", object, "");
  }

  /** One operation, on a field or a key at the second level. */
  private static String jsonPatch(Map<String, Object> sent, RandomTrees trees) {
    List<ValuePath> paths = new ArrayList<>();
    sent.forEach(
        (top, value) ->
            Trees.object(value)
                .keySet()
                .forEach(name -> paths.add(ValuePath.TOP.then(top).then(name))));
    ValuePath path = trees.one(paths);
    Map<String, Object> operation =
        Trees.objectOf("op", trees.one(List.of("add", "replace", "remove", "test")));
    operation.put("path", path.pointer());
    operation.put("value", path.find(sent));
    return JsonText.write(List.of(operation));
  }
}
