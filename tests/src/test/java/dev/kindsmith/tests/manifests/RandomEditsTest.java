package dev.kindsmith.tests.manifests;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.FieldPath;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.ManifestDocument;
import dev.kindsmith.Manifests;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Seeded edits of real manifests in several layouts. {@code -Dkindsmith.edits=20} runs more rounds.
 */
class RandomEditsTest {
  private static final Manifests.Reader READER = Manifests.reader(Kinds.ALL);
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final int ROUNDS = Integer.getInteger("kindsmith.edits", 1);
  private static final String[] PIECES = {
    "a",
    "b1",
    " ",
    "\n",
    "\t",
    "0",
    ".",
    "-",
    ":",
    "#",
    "'",
    "\"",
    "\\",
    ",",
    "no",
    "~",
    "<<",
    "|",
    "*",
    "{",
    "]",
    "?",
    "\u00e9",
    "\uD83D\uDE00",
    "\u0085",
    "---"
  };

  /** Anchors, merges and the layouts that the real files seldom have. */
  private static final String TANGLED =
      """
      apiVersion: a.example/v1
      kind: Box
      metadata: {name: tangled, labels: &labels {a: x, b: 'z'}}
      spec:
        base: &base
          # about text
          text: &text words # beside
          list: &list
          - - a
            - b
          - &item
            name: one
            labels: *labels

          # loose

          - *item
          script: |
            line
              indented

        flow: [ *text, {<<: *labels, c: }, [], # why
          "q", 0x1F,
          ]
        merged:
          <<: [*base, *item]
          text: >
            own
            words
        below:
          on the next
          line
        nothing:
        again: *list
      """;

  @TempDir Path folder;

  private record Sample(String text, Charset charset) {}

  private static List<Sample> samples(Random random) throws IOException {
    List<String> texts = new ArrayList<>(Collections.nCopies(40, TANGLED));
    for (String name : (Iterable<String>) SharedData.json("manifests-index.json")::fieldNames) {
      Path file = SharedData.path("manifests/" + name + ".yaml");
      if (READER.edit(file, object -> object).problems().isEmpty()) {
        texts.add(Files.readString(file));
      }
    }
    List<Sample> samples = new ArrayList<>();
    for (String text : texts) {
      Map<String, ?> list =
          new TreeMap<>(Map.of("apiVersion", "v1", "kind", "List", "items", READER.parse(text)));
      samples.add(new Sample(text, UTF_8));
      samples.add(
          switch (random.nextInt(5)) {
            case 0 -> new Sample("\uFEFF" + text.replaceAll("\r?\n", "\r\n"), UTF_8);
            case 1 -> new Sample(text.strip(), UTF_16);
            case 2 ->
                new Sample(
                    MAPPER
                        .writer(new DefaultPrettyPrinter().withArrayIndenter(new DefaultIndenter()))
                        .writeValueAsString(list),
                    UTF_8);
            case 3 ->
                new Sample(
                    Manifests.toYaml(GenericResource.fromMap(list))
                        .replaceAll("(?m)^(  \\w+:.*)", "$1 # note"),
                    UTF_8);
            default -> new Sample(K8sJson.writeString(list), UTF_8);
          });
    }
    return samples;
  }

  @Test
  void kubectlReadsWhatTheFunctionReturned() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      List<Sample> samples = samples(random);
      for (int i = 0; i < samples.size(); i++) {
        Files.writeString(
            folder.resolve("%04d.yaml".formatted(i)),
            samples.get(i).text(),
            samples.get(i).charset());
      }
      List<K8sObject> wanted = new ArrayList<>();

      READER
          .edit(
              folder,
              object -> {
                K8sObject edited = object;
                for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                  edited = editAt(edited, pick(places(edited), random), random);
                }
                wanted.add(edited);
                return edited;
              })
          .save();

      String json =
          Cluster.get()
              .kubectl("annotate", "--local", "-f", folder.toString(), "absent-", "-o", "json")
              .ok();
      try (MappingIterator<JsonNode> read = MAPPER.readerFor(JsonNode.class).readValues(json)) {
        List<JsonNode> found = read.readAll();
        assertThat(found).hasSameSizeAs(wanted);
        for (int i = 0; i < found.size(); i++) {
          K8sObject object = READER.lenient().parse(found.get(i).toString()).get(0);
          assertThat(Patches.json(comparable(wanted.get(i)), comparable(object)).json())
              .as("object %d", i)
              .isEqualTo("[]");
        }
      }
    }
  }

  /**
   * To print an object, kubectl is asked to change its annotations, and so writes those anew. It
   * drops an empty namespace.
   */
  private static K8sObject comparable(K8sObject object) {
    return K8sObjects.editMetadata(
        object,
        m ->
            m.annotations(new HashMap<>(object.metadata().annotations()))
                .namespace(
                    object.metadata().namespace().filter(name -> !name.isEmpty()).orElse(null)));
  }

  @Test
  void theLinesAroundAnEditStayAsTheyAre() throws IOException {
    Random random = new Random(2);
    Path file = folder.resolve("one.yaml");
    for (int round = 0; round < ROUNDS; round++) {
      for (Sample sample : samples(random)) {
        Files.writeString(file, sample.text(), sample.charset());
        ManifestDocument document = READER.documents(file).toList().get(0);
        K8sObject object = document.object().orElseThrow();
        // A change under an anchor must also touch the aliases that are to stay as they were.
        if (sample.text().matches("(?s).*: &\\w.*")) {
          continue;
        }
        FieldPath path = pick(places(object), random);
        K8sObject edited = editAt(object, path, random);
        AtomicBoolean isFirst = new AtomicBoolean(true);

        READER.edit(file, each -> isFirst.getAndSet(false) ? edited : each).save();

        List<String> before = significantLines(sample.text());
        List<String> after = significantLines(Files.readString(file, sample.charset()));
        // The edit lies between the values that are written just before it and just after it.
        int first = document.line(path);
        int[] others =
            allPaths(object).stream()
                .filter(other -> !isWithin(other, path))
                .mapToInt(document::line)
                .toArray();
        int last =
            allPaths(object).stream()
                .filter(other -> isWithin(other, path))
                .mapToInt(document::line)
                .max()
                .orElseThrow();
        // A block that loses its last entry gets brackets beside its key.
        FieldPath parent = path.parent().orElseThrow();
        boolean isEmptied = K8sObjects.get(edited, parent).orElseThrow().toString().length() == 2;
        int above =
            IntStream.of(others)
                .filter(line -> line < (isEmptied ? document.line(parent) : first))
                .max()
                .orElse(0);
        int next =
            IntStream.of(others)
                .filter(line -> line > last)
                .min()
                .orElseGet(() -> endOfDocument(before, last));
        // The next key moves up to the dash, if the first key of an item goes.
        int below =
            Math.max(
                0, before.size() - next + (before.get(first - 1).strip().startsWith("- ") ? 0 : 1));
        assertThat(after.subList(0, above))
            .as("above %s", path)
            .isEqualTo(before.subList(0, above));
        assertThat(after.subList(after.size() - below, after.size()))
            .as("below %s", path)
            .isEqualTo(before.subList(before.size() - below, before.size()));
      }
    }
  }

  private static int endOfDocument(List<String> lines, int from) {
    return IntStream.range(from, lines.size())
            .filter(i -> lines.get(i).startsWith("---"))
            .findFirst()
            .orElse(lines.size())
        + 1;
  }

  /** In JSON, the entry before a last one that comes or goes gains or loses its comma. */
  private static List<String> significantLines(String text) {
    return Stream.of(text.split("\n", -1)).map(line -> line.replaceAll(",$", "")).toList();
  }

  private static boolean isWithin(FieldPath inner, FieldPath outer) {
    return inner.equals(outer)
        || inner.parent().filter(parent -> isWithin(parent, outer)).isPresent();
  }

  private static List<FieldPath> allPaths(K8sObject object) {
    List<FieldPath> paths = new ArrayList<>();
    collect(object.asMap(), FieldPath.parse(""), paths);
    return paths;
  }

  /** All but what kubectl must find in an object. */
  private static List<FieldPath> places(K8sObject object) {
    return allPaths(object).stream()
        .filter(path -> !path.toString().matches("|apiVersion|kind|metadata"))
        .toList();
  }

  private static void collect(Object value, FieldPath path, List<FieldPath> paths) {
    paths.add(path);
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, inner) -> collect(inner, path.child(key.toString()), paths));
    } else if (value instanceof List<?> items) {
      IntStream.range(0, items.size()).forEach(i -> collect(items.get(i), path.item(i), paths));
    }
  }

  /** An edit that does not fit the object's class is left out. */
  private static K8sObject editAt(K8sObject object, FieldPath path, Random random) {
    Object old = K8sObjects.get(object, path).orElseThrow().toPlain();
    try {
      K8sObject edited =
          K8sObjects.with(object, path, random.nextInt(5) == 0 ? null : changed(old, random));
      return places(edited).isEmpty() ? object : edited;
    } catch (K8sJsonException misfit) {
      return object;
    }
  }

  private static Object changed(Object old, Random random) {
    if (old instanceof List<?> list && !list.isEmpty() && random.nextInt(8) > 0) {
      List<Object> items = new ArrayList<>(list);
      if (random.nextBoolean()) {
        items.add(
            random.nextInt(items.size() + 1),
            random.nextBoolean() ? items.get(0) : changed(items.get(0), random));
      } else {
        Collections.shuffle(items, random);
      }
      return items;
    } else if (old instanceof Map<?, ?> map && random.nextInt(8) > 0) {
      Map<Object, Object> entries = new LinkedHashMap<>(map);
      entries.put(random.nextBoolean() ? "name" : text(random), text(random));
      return entries;
    } else if (random.nextInt(8) == 0) {
      return pick(
          List.of(
              Map.of(), List.of(), Map.of("k", List.of(text(random), Map.of("j", text(random))))),
          random);
    }
    return old instanceof Number
        ? (Object) random.nextInt(1000)
        : old instanceof Boolean flag ? (Object) !flag : text(random);
  }

  private static String text(Random random) {
    return random
        .ints(random.nextInt(5), 0, PIECES.length)
        .mapToObj(i -> PIECES[i])
        .collect(Collectors.joining());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
