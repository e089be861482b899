package dev.kindsmith.common.builtin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the tables that lie beside this class. */
final class FactFile {
  /** One line's words. */
  record Row(List<String> words) {
    String word(int column) {
      return words.get(column);
    }

    @Nullable String optional(int column) {
      return column >= words.size() || word(column).equals("-") ? null : word(column);
    }

    /** The words from a column on, each as a name and what follows its {@code =}, if anything. */
    Map<String, String> settings(int column) {
      Map<String, String> settings = new LinkedHashMap<>();
      for (String word : words.subList(column, words.size())) {
        String[] halves = word.split("=", 2);
        settings.put(halves[0], halves.length > 1 ? halves[1] : "");
      }
      return settings;
    }

    @Nullable Integer minor(int column) {
      String text = optional(column);
      return text == null ? null : Objects.requireNonNull(Minors.parse(text), text);
    }
  }

  private FactFile() {}

  static List<Row> readIfPresent(String name) {
    return FactFile.class.getResource(name) == null ? List.of() : read(name);
  }

  static List<Row> read(String name) {
    try (InputStream file =
        Objects.requireNonNull(FactFile.class.getResourceAsStream(name), name)) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .map(line -> new Row(List.of(line.split(" +", -1))))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
