package dev.kindsmith.testing.internal.request;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request, as a plain value.
 *
 * @param repeated the keys that JSON had twice, of which the last value counts
 */
public record RequestBody(@Nullable Object value, List<ValuePath> repeated) {
  private static final String YAML = "application/yaml";
  private static final JsonFactory FACTORY = new JsonFactory();

  public static RequestBody read(ApiCall call) {
    String type = call.mediaType();
    boolean isYaml = type.equals(YAML) || type.equals(ApiCall.APPLY);
    if (!isYaml && !type.isEmpty() && !type.equals(Bodies.JSON) && !isPatch(call)) {
      throw new ApiError(
          415, "FakeCluster reads " + Bodies.JSON + " and " + YAML + ", but not " + type + ".");
    }
    String text = call.http().text();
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

  public Map<String, @Nullable Object> object() {
    if (!(value instanceof Map<?, ?>)) {
      throw new ApiError(400, "The request's body must be an object.");
    }
    return Trees.object(value);
  }

  /** The object in the body of a create or a replace, as the call's kind has it. */
  public Map<String, @Nullable Object> decode(ApiCall call) {
    return decode(
        call,
        object(),
        why -> new ApiError(400, "The body is no " + call.kind().type() + ": " + why));
  }

  /** The object that this patch has made, as the call's kind has it. */
  public Map<String, @Nullable Object> decodePatched(ApiCall call, @Nullable Object patched) {
    return decode(
        call,
        Trees.object(patched),
        why -> ApiError.invalid("", "", "", new Finding(ValuePath.TOP.then("patch"), why)));
  }

  private Map<String, @Nullable Object> decode(
      ApiCall call, Map<String, @Nullable Object> sent, Function<String, ApiError> refusal) {
    HostedKind kind = call.kind();
    Map<String, @Nullable Object> object = new LinkedHashMap<>(sent);
    for (String field : List.of("apiVersion", "kind")) {
      String expected = field.equals("kind") ? kind.type().kind() : kind.type().apiVersion();
      String given = Objects.toString(object.put(field, expected), "");
      if (!given.equals(expected) && !(given.isEmpty() && kind.isBuiltIn())) {
        throw refusal.apply("its " + field + " must be " + expected);
      }
    }
    List<String> complaints = new ArrayList<>();
    repeated.forEach(path -> complaints.add("duplicate field \"" + ApiError.dotted(path) + "\""));
    try {
      object =
          kind.pipeline()
              .decode(
                  object,
                  path -> complaints.add("unknown field \"" + ApiError.dotted(path) + "\""));
    } catch (IllegalArgumentException unreadable) {
      throw refusal.apply(String.valueOf(unreadable.getMessage()));
    }
    String validation = call.parameter("fieldValidation");
    if (validation.equals("Strict") && !complaints.isEmpty()) {
      throw refusal.apply("strict decoding error: " + String.join(", ", complaints));
    } else if (!validation.equals("Ignore")) {
      call.warnings().addAll(complaints);
    }
    return object;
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
