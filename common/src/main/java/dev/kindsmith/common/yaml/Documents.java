package dev.kindsmith.common.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a file's documents as kubectl does. */
public final class Documents {
  /** The largest file, in bytes. */
  public static final int MAX_BYTES = 128 << 20;

  /** How deep maps and lists may nest, with aliases expanded. */
  public static final int MAX_DEPTH = 500;

  private Documents() {}

  /**
   * The documents of a YAML or JSON file, without the empty and null ones.
   *
   * @throws YamlException if the text is malformed or over a limit
   */
  public static List<Document> read(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw tooLarge();
    }
    List<Document> documents = new ArrayList<>();
    try {
      DocumentStream stream = new DocumentStream(new ByteArrayInputStream(bytes));
      for (Document next = stream.next(); next != null; next = stream.next()) {
        documents.add(next);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return documents;
  }

  /** The refusal of a file over {@link #MAX_BYTES}, for callers that know its size beforehand. */
  public static YamlException tooLarge() {
    return new YamlException(
        1, "The input is larger than the limit of " + (MAX_BYTES >> 20) + " MiB.");
  }

  static YamlException tooDeep(int line) {
    return new YamlException(
        line, "Maps and lists nest deeper than the limit of " + MAX_DEPTH + " levels.");
  }
}
