package dev.kindsmith.tests.generated;

import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.jackson3.KindsmithModule;
import dev.kindsmith.meta.v1.ObjectMeta;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** Behind a mapper, the decoder expects the keys that it met before. No result may show that. */
class ExpectedKeysTest {
  private static final ObjectMapper STOCK = new ObjectMapper();
  private static final JsonMapper JACKSON_3 =
      JsonMapper.builder().addModule(new KindsmithModule()).build();
  private static final List<Reader> READERS =
      List.of(
          json -> STOCK.readValue(json, ObjectMeta.class),
          json -> STOCK.readValue(json.getBytes(StandardCharsets.UTF_8), ObjectMeta.class),
          json -> JACKSON_3.readValue(json, ObjectMeta.class),
          json -> JACKSON_3.readValue(json.getBytes(StandardCharsets.UTF_8), ObjectMeta.class));

  private static final List<String> KEYS =
      List.of(".", "", "f:a", "f:ab", "f:spec", "k:{\"name\":\"é\"}", "f:aRatherLongFieldName\n");
  private static final String USUAL = json("{'f:a':{},'f:b':{'f:c':{},'f:d':{}},'f:e':{}}");

  private interface Reader {
    ObjectMeta read(String json) throws Exception;
  }

  @Property(seed = "1", tries = 60)
  void valuesThatDifferALittleAreEachReadAsWritten(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    List<Object> originals = List.of(object(random, 3), object(random, 3), object(random, 1));
    List<String> sets = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Object original = originals.get(random.nextInt(9) == 0 ? random.nextInt(3) : i % 2);
      sets.add(STOCK.writeValueAsString(varied(original, random)));
    }

    assertEachIsReadAsWritten(sets);
  }

  @Test
  void moreKeysAndTextThanAreRememberedLoseNothing() throws Exception {
    assertEachIsReadAsWritten(
        IntStream.range(0, 12_000)
            .mapToObj(
                i -> "{\"f:%d\":%s,\"v\":\"%s\"}".formatted(i / 2, USUAL, "x".repeat(i % 500)))
            .toList());
  }

  @Test
  void replicasHoldTheirFieldsOnce() throws Exception {
    for (Reader reader : READERS) {
      List<JsonValue> sets = sets(reader.read(metadata(Collections.nCopies(200, USUAL))));

      assertThat(sets.get(199)).hasToString(USUAL).isSameAs(sets.get(198));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'f:a':{},'f:a':{}}                                     | twice
          {'f:a':{},'f:b':{'f:c':{},'f:d':{}},'f:e':{},'f:a':{}}  | twice
          {'f:a':{},'f:b':{'f:c':{},'f:d':{},'f:d':{}},'f:e':{}}  | twice
          {'f:e':{},'f:b':{'f:c':{},'f:d':{}},'f:e':{}}           | twice
          {'f:a':{'x':{},'x':{}}}                                 | twice
          {'f:a':{,}}                                             | malformed
          {'f:a':{}'f:b':{}}                                      | malformed
          {'f:a':{]}                                              | malformed
          """)
  void aFaultAmongExpectedKeysIsFound(String set, String problem) {
    List<String> sets = new ArrayList<>(Collections.nCopies(200, USUAL));
    sets.add(json(set));

    assertRefused(metadata(sets), "managedFields[200].fieldsV1", problem);
  }

  @Test
  void anEmptyObjectPastTheLimitOfDepthIsRefusedThoughExpected() {
    List<String> sets = new ArrayList<>(Collections.nCopies(200, USUAL));
    sets.add("{\"f:b\":".repeat(996) + json("{'f:c':{}}") + "}".repeat(996));
    StreamReadConstraints deeper = StreamReadConstraints.builder().maxNestingDepth(2000).build();
    ObjectMapper mapper =
        new ObjectMapper(JsonFactory.builder().streamReadConstraints(deeper).build());

    assertThatThrownBy(() -> mapper.readValue(metadata(sets), ObjectMeta.class))
        .hasMessageContaining("nested more than 1000 levels deep");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'manager':'a','operation':'\\q'             | [2].operation | malformed
          'manager':'a','operation':nul               | [2].operation | malformed
          'manager':'a','operation':5                 | [2].operation | but found a number
          'manager':'a','operation':{}                | [2].operation | but found an object
          'manager':'a' 'operation':'b'               | `[2] `        | malformed
          'operation':'b','manager':'a','operation':'b' | [2].operation | twice
          """)
  void aFaultInAnExpectedStringNamesItsField(String members, String path, String problem) {
    String entries = "{'manager':'a','operation':'b'},".repeat(2) + "{" + members + "}";

    assertRefused(json("{'managedFields':[" + entries + "]}"), "managedFields" + path, problem);
  }

  @Test
  void anExpectedStringMayBeNullOrAbsent() throws Exception {
    String entries = "{'manager':'a','operation':'b'},{'manager':null},{},{'operation':''}";
    String json = json("{'managedFields':[" + entries + "]}");

    for (Reader reader : READERS) {
      assertThat(K8sJson.writeString(reader.read(json))).isEqualTo(json);
    }
  }

  private static void assertEachIsReadAsWritten(List<String> sets) throws Exception {
    for (Reader reader : READERS) {
      assertThat(sets(reader.read(metadata(sets))).stream().map(Object::toString).toList())
          .isEqualTo(sets);
    }
  }

  private static void assertRefused(String json, String path, String problem) {
    for (Reader reader : READERS) {
      assertThatThrownBy(() -> reader.read(json)).hasMessageContainingAll(path, problem);
    }
  }

  private static String metadata(List<String> sets) {
    return sets.stream()
        .map(set -> "{\"fieldsV1\":" + set + "}")
        .collect(Collectors.joining(",", "{\"managedFields\":[", "]}"));
  }

  private static List<JsonValue> sets(ObjectMeta metadata) {
    return metadata.managedFields().stream().map(entry -> entry.fieldsV1().orElseThrow()).toList();
  }

  private static Object object(Random random, int depth) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (int count = depth == 0 ? 0 : random.nextInt(6); count > 0; count--) {
      members.put(KEYS.get(random.nextInt(KEYS.size())), object(random, depth - 1));
    }
    return members;
  }

  /** A copy in which a few members are gone, renamed, added or of another type. */
  private static Object varied(Object original, Random random) {
    Map<Object, Object> copy = new LinkedHashMap<>();
    ((Map<?, ?>) original)
        .forEach(
            (key, value) -> {
              switch (random.nextInt(80)) {
                case 0 -> {}
                case 1 -> copy.put("k:" + random.nextInt(50), varied(value, random));
                case 2 -> copy.put(key, object(random, 2));
                case 3 -> copy.put(key, List.of(value, 1, value));
                case 4 -> copy.put(key, "text");
                case 5 -> copy.put(key, null);
                default -> copy.put(key, varied(value, random));
              }
            });
    return copy;
  }
}
