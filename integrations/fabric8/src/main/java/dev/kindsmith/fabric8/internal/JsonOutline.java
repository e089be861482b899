package dev.kindsmith.fabric8.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.kindsmith.K8sJsonException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts JSON into its parts without reading them, and so needs none of the codec's limits. A server
 * stores objects that are past those, and one of them must not hide the rest of a list.
 */
public final class JsonOutline {
  private static final JsonOutline NULL = new JsonOutline("null".getBytes(StandardCharsets.UTF_8));
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(100_000) // Ten times a server's. Each level costs an object.
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .build();

  private final byte[] json;

  public JsonOutline(byte[] json) {
    this.json = json;
  }

  public byte[] json() {
    return json;
  }

  /** The member of an object, or else JSON's null. */
  public JsonOutline member(String name) {
    List<JsonOutline> found = new ArrayList<>(List.of(NULL));
    forEach(
        JsonToken.START_OBJECT,
        (key, value) -> {
          if (name.equals(key)) {
            found.set(0, value);
          }
        });
    return found.get(0);
  }

  /** The items, if this is an array. */
  public Optional<List<JsonOutline>> items() {
    List<JsonOutline> items = new ArrayList<>();
    return forEach(JsonToken.START_ARRAY, (key, item) -> items.add(item))
        ? Optional.of(items)
        : Optional.empty();
  }

  /** The value, if this is a string. */
  public Optional<String> text() {
    try (JsonParser parser = FACTORY.createParser(json)) {
      return parser.nextToken() == JsonToken.VALUE_STRING
          ? Optional.of(parser.getText())
          : Optional.empty();
    } catch (IOException e) {
      throw notJson();
    }
  }

  /** Returns false if the value does not start with this token. */
  private boolean forEach(JsonToken start, BiConsumer<@Nullable String, JsonOutline> action) {
    try (JsonParser parser = FACTORY.createParser(json)) {
      if (parser.nextToken() != start) {
        return false;
      }
      while (!parser.nextValue().isStructEnd()) {
        String key = parser.currentName();
        int from = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        int to = (int) parser.currentLocation().getByteOffset();
        action.accept(key, new JsonOutline(Arrays.copyOfRange(json, from, to)));
      }
      if (parser.nextToken() != null) {
        throw notJson();
      }
      return true;
    } catch (IOException e) {
      throw notJson();
    }
  }

  /** The exception has no cause, because Jackson's message quotes text that may be sensitive. */
  private static K8sJsonException notJson() {
    return new K8sJsonException("The server's answer is not JSON.", "", 0, 0);
  }
}
