package dev.kindsmith.common.yaml;

import java.util.ArrayList;
import java.util.List;

/** Reads a file's documents as kubectl does. */
public final class Documents {
  /** The largest file, in bytes. */
  public static final int MAX_BYTES = 128 << 20;

  /** How deep maps and lists may nest, with aliases expanded. */
  public static final int MAX_DEPTH = 500;

  private static final String SEPARATOR = "---";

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
    Source source = Source.decode(bytes);
    if (!source.startsLikeJson()) {
      return readYaml(source);
    }
    try {
      return JsonDocuments.read(source);
    } catch (YamlException asJson) {
      // A brace also opens a YAML flow map. The reading that got further is the one meant.
      try {
        return readYaml(source);
      } catch (YamlException asYaml) {
        throw asYaml.line() > asJson.line() ? asYaml : asJson;
      }
    }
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

  // kubectl cuts the file at separator lines before any YAML parser sees it.
  private static List<Document> readYaml(Source source) {
    String text = source.text();
    AliasBudget budget = new AliasBudget(text.length());
    List<Document> documents = new ArrayList<>();
    int start = 0;
    int firstLine = 1;
    int line = 1;
    for (int at = 0; at <= text.length(); line++) {
      int next = at == text.length() ? at + 1 : text.indexOf('\n', at) + 1;
      boolean separator = text.startsWith(SEPARATOR, at);
      if (separator || at == text.length()) {
        TextWindow window = new TextWindow(text, start, at, firstLine);
        Document document = new YamlDocument(source, window, budget).read();
        if (document.value() != null) {
          documents.add(document);
        }
        start = next;
        firstLine = line + 1;
      }
      if (separator) {
        String rest = text.substring(at + SEPARATOR.length(), next).strip();
        if (!rest.isEmpty() && !rest.startsWith("#")) {
          throw new YamlException(
              line, "A line that starts with --- separates documents; only a comment may follow.");
        }
      }
      at = next;
    }
    return documents;
  }
}
