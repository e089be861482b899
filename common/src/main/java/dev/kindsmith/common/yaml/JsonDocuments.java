package dev.kindsmith.common.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.kindsmith.common.value.ValuePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads JSON values that follow one another, with the line of each part. */
final class JsonDocuments {
  // Nesting is counted here, for one message in both formats; the file's size bounds the rest.
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Documents.MAX_BYTES)
                  .maxNameLength(Documents.MAX_BYTES)
                  .build())
          .build();

  private final Source source;
  private final JsonParser parser;
  private final boolean exactNumbers;
  private final Map<String, String> keys = new HashMap<>();

  private final List<Document.RepeatedKey> repeatedKeys = new ArrayList<>();

  private JsonDocuments(Source source, JsonParser parser, boolean exactNumbers) {
    this.source = source;
    this.parser = parser;
    this.exactNumbers = exactNumbers;
  }

  /** The values that are not null, with numbers as kubectl has them. */
  static List<Document> read(Source source) {
    List<Document> documents = read(source, false);
    documents.removeIf(document -> document.value() == null);
    return documents;
  }

  static List<Document> read(Source source, boolean exactNumbers) {
    try (JsonParser parser = FACTORY.createParser(source.text())) {
      return new JsonDocuments(source, parser, exactNumbers).all();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Document> all() throws IOException {
    List<Document> documents = new ArrayList<>();
    List<Lines> places = new ArrayList<>();
    try {
      while (parser.nextToken() != null) {
        Object value = value(ValuePath.TOP, line(), places::add);
        documents.add(
            new Document(source.extent(), value, places.get(documents.size()), repeatedKeys));
        repeatedKeys.clear();
      }
    } catch (JsonProcessingException e) {
      JsonLocation at = parser.currentLocation();
      int line = at.getLineNr() + source.firstLine() - 1;
      throw new YamlException(
          line,
          "Invalid JSON at column "
              + at.getColumnNr()
              + ": "
              + JsonErrors.gist(e, source.text().length())
              + "."
              + source.likelyCause(line));
    }
    return documents;
  }

  private @Nullable Object value(ValuePath path, int line, Consumer<Lines> place)
      throws IOException {
    JsonToken token = parser.currentToken();
    if (!token.isStructStart()) {
      place.accept(new Lines(line));
      return scalar(token);
    }
    if (path.size() >= Documents.MAX_DEPTH) {
      throw Documents.tooDeep(line);
    }
    if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> items = new ArrayList<>();
      List<Lines> places = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(path.then(items.size()), line(), places::add));
      }
      place.accept(new Lines(line, places));
      return items;
    }
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    Map<String, Lines> places = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      int keyLine = line();
      String key =
          keys.computeIfAbsent(source.intact(parser.currentName(), keyLine), Function.identity());
      parser.nextToken();
      Lines earlier = places.get(key);
      if (earlier != null) {
        repeatedKeys.add(new Document.RepeatedKey(path.then(key), keyLine, earlier.line));
      }
      entries.put(key, value(path.then(key), keyLine, found -> places.put(key, found)));
    }
    place.accept(new Lines(line, places.values()));
    return entries;
  }

  private @Nullable Object scalar(JsonToken token) throws IOException {
    return switch (token) {
      case VALUE_STRING -> source.intact(parser.getText(), line());
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> fraction(parser.getText());
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      default -> null;
    };
  }

  private Number fraction(String text) {
    double value = Double.parseDouble(text);
    if (Double.isInfinite(value)) {
      throw new YamlException(line(), "The number is too large for 64-bit floating point.");
    }
    if (!exactNumbers) {
      return GoNumbers.wholeIfPossible(value);
    }
    if (value == 0) {
      return value;
    }
    BigDecimal exact = new BigDecimal(text);
    if (exact.compareTo(new BigDecimal(GoNumbers.shortest(value))) == 0) {
      return value;
    }
    return exact;
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr() + source.firstLine() - 1;
  }
}
