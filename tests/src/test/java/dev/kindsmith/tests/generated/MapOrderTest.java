package dev.kindsmith.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MapOrderTest {
  private static final List<String> KEYS = List.of("zeta", "alpha", "mu", "beta", "omega", "b");

  @Test
  void aMapWithNoOrderOfItsOwnIsSorted() {
    Map<String, String> hashed = new HashMap<>(ordered());

    for (Map<String, String> map :
        List.of(
            hashed,
            Map.copyOf(hashed),
            new ConcurrentHashMap<>(hashed),
            Collections.unmodifiableMap(hashed),
            Collections.synchronizedMap(hashed))) {
      assertEveryWayInGives(map, KEYS.stream().sorted().toList());
    }
  }

  @Test
  void aChosenOrderIsKept() {
    Map<String, String> descending = new TreeMap<>(Comparator.reverseOrder());
    descending.putAll(ordered());

    for (Map<String, String> map :
        List.of(
            ordered(),
            Collections.unmodifiableMap(ordered()),
            descending,
            Collections.unmodifiableMap(descending))) {
      assertEveryWayInGives(map, List.copyOf(map.keySet()));
    }
  }

  @Test
  void yamlKeepsTheCharacterAfterHalfASurrogatePair() {
    String yaml =
        Manifests.toYaml(ConfigMap.builder().putData("k", "a\ud83dbc\ude00\ud83d\ude00").build());

    assertThat(Manifests.reader().parse(yaml).get(0).asMap().get("data"))
        .isEqualTo(Map.of("k", "a\ufffdbc\ufffd\ud83d\ude00"));
  }

  private static void assertEveryWayInGives(Map<String, String> map, List<String> keys) {
    String json =
        keys.stream().map("\"%s\":\"\""::formatted).collect(Collectors.joining(",", "{", "}"));
    for (Object holder :
        List.of(
            map,
            JsonValue.of(map),
            ConfigMap.builder().data(map).build(),
            ConfigMap.fromMap(Map.of("data", map)),
            GenericResource.fromMap(map))) {
      assertThat(K8sJson.writeString(holder)).contains(json);
    }
  }

  private static Map<String, String> ordered() {
    Map<String, String> map = new LinkedHashMap<>();
    KEYS.forEach(key -> map.put(key, ""));
    return map;
  }
}
