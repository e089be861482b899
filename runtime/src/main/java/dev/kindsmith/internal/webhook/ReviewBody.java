package dev.kindsmith.internal.webhook;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.value.Limits;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A review, whose request is parsed one field at a time. A server nests values ten times as deep as
 * Kindsmith reads them, and an answer without the request's uid counts as a failed call, which
 * {@code failurePolicy: Ignore} admits. So a field that cannot be parsed must not hide the others.
 */
public final class ReviewBody {
  private static final JsonFactory OUTLINES =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final byte[] bytes;
  private final Map<String, Object> top = new HashMap<>();
  private final Map<String, Object> request = new HashMap<>();
  private boolean isWhole;

  /** Where an object or an array stands in the bytes. */
  private record Span(int start, int end) {}

  /** Finds the fields, as far as the bytes are JSON. */
  public ReviewBody(byte[] bytes) {
    this.bytes = bytes;
    try (JsonParser parser = OUTLINES.createParser(bytes)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        outline(parser, top);
        isWhole = parser.nextToken() == null;
      }
    } catch (IOException malformed) {
      // The parser's message is dropped, since it may quote a secret.
    }
  }

  private void outline(JsonParser parser, Map<String, Object> fields) throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT
          && name.equals("request")
          && parser.getParsingContext().getNestingDepth() == 2) {
        outline(parser, request);
      } else if (token.isStructStart()) {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren();
        fields.put(name, new Span(start, (int) parser.currentLocation().getByteOffset()));
      } else if (token != JsonToken.VALUE_NULL) {
        fields.put(name, parser.getText());
      }
    }
  }

  /** The review's own apiVersion, or empty text. */
  public String apiVersion() {
    return top.get("apiVersion") instanceof String text ? text : "";
  }

  /** Whether the bytes are one review of this apiVersion and kind, with a uid. */
  public boolean is(String apiVersion, String kind) {
    return isWhole
        && apiVersion.equals(apiVersion())
        && kind.equals(top.get("kind"))
        && !text("uid").isEmpty();
  }

  /** A scalar field of the request, or empty text. */
  public String text(String field) {
    return request.get(field) instanceof String text ? text : "";
  }

  /** Whether a field of the request is a JSON object. */
  boolean hasObject(String field) {
    return request.get(field) instanceof Span span && bytes[span.start] == '{';
  }

  /**
   * A field of the request that is an object or an array, or else null.
   *
   * @throws K8sJsonException if it passes a limit of the codec
   */
  public @Nullable Object tree(String field) {
    if (!(request.get(field) instanceof Span span)) {
      return null;
    }
    try {
      byte[] json = Arrays.copyOfRange(bytes, span.start, span.end);
      return ((JsonValue) JsonReading.read(json, null, null)).toPlain();
    } catch (K8sJsonException unreadable) {
      throw new K8sJsonException(
          "The request's %s cannot be read: it is nested over %d levels deep, repeats a key, or has an overlong text or number."
              .formatted(field, Limits.DEPTH),
          "",
          0,
          0);
    }
  }
}
