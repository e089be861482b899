package dev.kindsmith.common.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Reads a stream's documents one at a time, as kubectl does. It goes on after a malformed one. */
public final class DocumentStream {
  private final Pieces pieces;
  private final AliasBudget budget = new AliasBudget();
  private final Deque<Document> ready = new ArrayDeque<>();
  private @Nullable YamlException badSeparator;
  private boolean isJson;
  private boolean hasStarted;
  private boolean isTooLarge;

  /** The stream is left open. */
  public DocumentStream(InputStream in) throws IOException {
    this.pieces = new Pieces(in);
  }

  /**
   * The next document that is not empty or null; null at the end.
   *
   * @throws YamlException if that document is malformed or over a limit
   */
  public @Nullable Document next() throws IOException {
    while (ready.isEmpty()) {
      YamlException pending = badSeparator;
      badSeparator = null;
      if (pending != null) {
        throw pending;
      } else if (isTooLarge || pieces.hasEnded()) {
        return null;
      }
      readPiece();
    }
    return ready.remove();
  }

  private void readPiece() throws IOException {
    // Only the size limit can interrupt the reading of text, and then there is no more.
    isTooLarge = true;
    isJson = hasStarted ? isJson : pieces.startsLikeJson();
    hasStarted = true;
    Source source = pieces.extend(isJson);
    YamlException asJson = isJson ? readJson(source) : null;
    if (asJson != null) {
      isJson = false;
      source = pieces.extend(false);
    }
    badSeparator = pieces.drop();
    isTooLarge = false;
    if (!isJson) {
      readYaml(source, asJson);
    }
  }

  private @Nullable YamlException readJson(Source source) {
    try {
      ready.addAll(JsonDocuments.read(source));
      return null;
    } catch (YamlException malformed) {
      return malformed;
    }
  }

  private void readYaml(Source source, @Nullable YamlException asJson) {
    budget.earn(source.text().length());
    try {
      Document document = new YamlDocument(source, budget).read();
      if (document.value() != null) {
        ready.add(document);
      }
    } catch (YamlException asYaml) {
      // A brace also opens a YAML flow map. The reading that got further is the one meant.
      YamlException meant = asJson == null || asYaml.line() > asJson.line() ? asYaml : asJson;
      throw source.looksLikeATemplate(meant.line()) ? meant.inATemplate() : meant;
    }
  }
}
