package dev.kindsmith.common.lifecycle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the tables that lie beside this class. */
final class HistoryFile {
  /** One line's words. */
  record Row(List<String> words) {
    String word(int column) {
      return words.get(column);
    }

    @Nullable String optional(int column) {
      return column >= words.size() || word(column).equals("-") ? null : word(column);
    }

    @Nullable Integer minor(int column) {
      String text = optional(column);
      return text == null ? null : Objects.requireNonNull(Minors.parse(text), text);
    }
  }

  private HistoryFile() {}

  static List<Row> read(String name) {
    try (InputStream file =
        Objects.requireNonNull(HistoryFile.class.getResourceAsStream(name), name)) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> new Row(List.of(line.split(" +", -1))))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
