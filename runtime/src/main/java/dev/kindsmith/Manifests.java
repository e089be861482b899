package dev.kindsmith;

import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.YamlText;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.store.Slotted;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Reads and writes manifests: YAML or JSON files of objects, as {@code kubectl apply -f} takes. */
public final class Manifests {
  private Manifests() {}

  /**
   * A strict reader. Each object is of the class that the first registry to know its kind gives, or
   * else a {@link GenericResource}.
   */
  public static Reader reader(KindRegistry... registries) {
    return new Reader(List.of(registries), true);
  }

  /** As {@link #toYaml(Iterable)}. */
  public static String toYaml(Object... objects) {
    return toYaml(Arrays.asList(objects));
  }

  /**
   * One YAML document for each object, which kubectl reads back the same. Sensitive values are
   * written like any other.
   *
   * @param objects generated objects of any variant, {@link GenericResource}s or {@link K8sList}s
   * @throws IllegalArgumentException if one is of another class
   */
  public static String toYaml(Iterable<?> objects) {
    StringJoiner yaml = new StringJoiner("---\n");
    for (Object object : objects) {
      if (!(Objects.requireNonNull(object, "object") instanceof Slotted packed)) {
        throw new IllegalArgumentException(
            object.getClass().getName() + " is not a class that Kindsmith generated.");
      }
      yaml.add(YamlText.write(Plain.asMap(packed)));
    }
    return yaml.toString();
  }

  /**
   * Reads the objects of a manifest in order, with each list replaced by its items. Immutable and
   * thread-safe. Every method throws {@link ManifestException} for content that it refuses.
   */
  public static final class Reader {
    private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json");

    private final List<KindRegistry> registries;
    private final boolean strict;

    private Reader(List<KindRegistry> registries, boolean strict) {
      this.registries = registries;
      this.strict = strict;
    }

    /**
     * A reader that keeps unknown fields instead of refusing them. A wrong type is still refused.
     */
    public Reader lenient() {
      return new Reader(registries, false);
    }

    /**
     * Reads a file; or, of a folder, the {@code .yaml}, {@code .yml} and {@code .json} files
     * directly inside it, in the order of their names.
     */
    public List<K8sObject> read(Path path) throws IOException {
      List<K8sObject> objects = new ArrayList<>();
      for (Path file : Files.isDirectory(path) ? manifestsIn(path) : List.of(path)) {
        try (InputStream in = Files.newInputStream(file)) {
          objects.addAll(read(in, file.toString()));
        }
      }
      return List.copyOf(objects);
    }

    /**
     * Reads a stream, and leaves it open.
     *
     * @param source what messages call the stream
     */
    public List<K8sObject> read(InputStream in, String source) throws IOException {
      // One byte over the limit is enough to be refused.
      return new ManifestFile(registries, strict, source)
          .read(in.readNBytes(Documents.MAX_BYTES + 1));
    }

    /** Reads the text of a manifest. */
    public List<K8sObject> parse(String text) {
      return new ManifestFile(registries, strict, "<text>")
          .read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Path> manifestsIn(Path folder) throws IOException {
      try (Stream<Path> files = Files.list(folder)) {
        return files
            .filter(file -> EXTENSIONS.stream().anyMatch(file.toString()::endsWith))
            .filter(file -> !Files.isDirectory(file))
            .sorted()
            .toList();
      }
    }
  }
}
