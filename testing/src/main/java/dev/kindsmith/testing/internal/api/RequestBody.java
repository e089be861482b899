package dev.kindsmith.testing.internal.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request, as a plain value.
 *
 * @param repeated the keys that JSON had twice, of which the last value counts
 */
record RequestBody(@Nullable Object value, List<ValuePath> repeated) {
  private static final String YAML = "application/yaml";
  private static final JsonFactory FACTORY = new JsonFactory();

  static RequestBody read(ApiCall call) {
    String type = call.mediaType();
    boolean isYaml = type.equals(YAML) || type.equals(ApiCall.APPLY);
    if (!isYaml && !type.isEmpty() && !type.equals(Bodies.JSON) && !isPatch(call)) {
      throw new ApiError(
          415, "FakeCluster reads " + Bodies.JSON + " and " + YAML + ", but not " + type + ".");
    }
    String text = call.bodyText();
    try {
      List<ValuePath> repeated = isYaml ? List.of() : repeatedKeys(text);
      if (!isYaml && !text.stripLeading().startsWith("{")) {
        return new RequestBody(JsonText.read(text), repeated);
      }
      // This reader has Go's numbers, in which 1.0 is 1.
      List<Document> documents = Documents.read(text.getBytes(StandardCharsets.UTF_8));
      return new RequestBody(documents.isEmpty() ? null : documents.get(0).value(), repeated);
    } catch (YamlException e) {
      throw new ApiError(400, "The request's body cannot be read: " + e.getMessage());
    } catch (IOException e) {
      // Jackson's message may quote a secret.
      throw new ApiError(400, "The request's body is not valid JSON.");
    }
  }

  private static boolean isPatch(ApiCall call) {
    return call.http().method().equals("PATCH");
  }

  Map<String, @Nullable Object> object() {
    if (!(value instanceof Map<?, ?>)) {
      throw new ApiError(400, "The request's body must be an object.");
    }
    return Trees.object(value);
  }

  private static List<ValuePath> repeatedKeys(String json) throws IOException {
    List<ValuePath> repeated = new ArrayList<>();
    Deque<Set<String>> open = new ArrayDeque<>();
    try (JsonParser parser = FACTORY.createParser(json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          open.push(new HashSet<>());
        } else if (token == JsonToken.END_OBJECT) {
          open.pop();
        } else if (token == JsonToken.FIELD_NAME && !open.getFirst().add(parser.currentName())) {
          repeated.add(ValuePath.ofPointer(parser.getParsingContext().pathAsPointer().toString()));
        }
      }
    }
    return repeated;
  }
}
