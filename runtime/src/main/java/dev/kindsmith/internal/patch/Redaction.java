package dev.kindsmith.internal.patch;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes sensitive values out of a server's error, which may quote the request or the object. */
public final class Redaction {
  private static final String HIDDEN = "<hidden>";

  /** A shorter value is hidden only as a whole word, or "1" would garble every number. */
  private static final int SHORTEST_INSIDE_WORDS = 6;

  /** Go prints a value in quotes, in braces or as a map, or bare after "value: ". */
  private static final Pattern QUOTED =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"?|(?:\\{|map\\[).*[}\\]]|(?<=value: )-?[0-9][^:\\s]*",
          Pattern.DOTALL);

  private final SchemaCursor top;

  private final Set<String> sent = new HashSet<>();

  private Redaction(SchemaCursor top) {
    this.top = top;
  }

  /** A Status as a tree, with nothing left of the kind's sensitive fields. */
  public static Map<String, @Nullable Object> of(
      Map<String, ?> original, SchemaCursor kind, @Nullable Object request) {
    Map<String, @Nullable Object> status = Trees.copyObject(original);
    if (kind.mayHoldSecrets()) {
      Redaction redaction = new Redaction(kind);
      redaction.collectFromRequest(request);
      redaction.redact(status);
    }
    return status;
  }

  /** A function that takes the objects' sensitive values out of a text. */
  public static UnaryOperator<String> hiding(SchemaCursor kind, List<?> objects) {
    Redaction redaction = new Redaction(kind);
    if (kind.mayHoldSecrets()) {
      objects.forEach(object -> redaction.collect(object, kind, false));
    }
    return redaction::withoutSent;
  }

  private void redact(Map<String, @Nullable Object> status) {
    int code = status.get("code") instanceof Integer number ? number : 500;
    boolean quotesValues = code == 400 || code == 422 || code >= 500;
    List<?> causes = Trees.array(Trees.at(status, "details", "causes"));
    List<String> summaries = new ArrayList<>();
    for (Object item : causes) {
      Map<String, @Nullable Object> cause = Trees.object(item);
      String field = Objects.toString(cause.get("field"), "");
      if (quotesValues && cause.get("message") instanceof String message) {
        cause.put("message", isHarmless(field) ? withoutSent(message) : withoutValues(message));
        summaries.add((field.isEmpty() ? "" : field + ": ") + cause.get("message"));
      }
    }
    if (!summaries.isEmpty()) {
      status.put("message", String.join(", ", summaries));
    } else if (status.get("message") instanceof String message) {
      // A name, or a manager's, may happen to be spelt as some value is.
      boolean isAboutNames = code == 404 || code == 409;
      status.put(
          "message",
          quotesValues ? withoutValues(message) : isAboutNames ? message : withoutSent(message));
    }
  }

  private String withoutValues(String message) {
    return withoutSent(QUOTED.matcher(message).replaceAll(HIDDEN));
  }

  /** A rule or a webhook may put a value into its own words. */
  private String withoutSent(String message) {
    BitSet hidden = new BitSet();
    for (String value : sent) {
      for (int at = message.indexOf(value); at >= 0; at = message.indexOf(value, at + 1)) {
        int end = at + value.length();
        if (value.length() >= SHORTEST_INSIDE_WORDS
            || !(isInWord(message, at - 1) || isInWord(message, end))) {
          hidden.set(at, end);
        }
      }
    }
    StringBuilder shown = new StringBuilder();
    int from = 0;
    for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(from)) {
      shown.append(message, from, at).append(HIDDEN);
      from = hidden.nextClearBit(at);
    }
    return shown.append(message, from, message.length()).toString();
  }

  private static boolean isInWord(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  /** Whether a path such as {@code spec.ports[0].name} leads to a known field with no secrets. */
  private boolean isHarmless(String path) {
    SchemaCursor schema = top;
    for (Object step : ValuePath.parseOrKey(path).steps()) {
      if (schema.has(Facet.SENSITIVE)) {
        return false;
      }
      schema = schema.declaredAt(step);
    }
    return schema.isDescribed() && !schema.mayHoldSecrets();
  }

  private void collectFromRequest(@Nullable Object request) {
    if (!(request instanceof List<?> operations)) {
      collect(request, top, false);
      return;
    }
    for (Object operation : operations) {
      ValuePath path = ValuePath.ofPointer(Trees.text(operation, "path"));
      SchemaCursor schema = top;
      boolean isSensitive = false;
      for (Object step : path.steps()) {
        schema = schema.declaredAt(step);
        isSensitive |= schema.has(Facet.SENSITIVE);
      }
      collect(Trees.at(operation, "value"), schema, isSensitive);
    }
  }

  private void collect(@Nullable Object value, SchemaCursor schema, boolean isInsideSensitive) {
    SchemaValue.of(schema, value)
        .walkDeclared(
            at -> {
              if (at.value() instanceof List<?> || at.value() instanceof Map<?, ?>) {
                return true;
              }
              if (at.value() != null
                  && (isInsideSensitive || at.isSensitive() || isInEmbeddedSecret(at))) {
                addSpellings(at.value().toString());
              }
              return false;
            });
  }

  /** A Secret inside another object has no class that would mark its data as sensitive. */
  private static boolean isInEmbeddedSecret(SchemaValue entry) {
    SchemaValue field = entry.parent();
    SchemaValue object = field == null ? null : field.parent();
    return field != null
        && object != null
        && Set.of("data", "stringData").contains(field.key())
        && "Secret".equals(Trees.at(object.value(), "kind"));
  }

  /** A message may hold the value as it is, encoded, decoded, without its line end, or as JSON. */
  private void addSpellings(String value) {
    List<String> forms = new ArrayList<>();
    forms.add(value);
    forms.add(Base64.getEncoder().encodeToString(value.getBytes(StandardCharsets.UTF_8)));
    try {
      forms.add(Bytes.fromBase64(value).toUtf8());
    } catch (IllegalArgumentException notBase64) {
      // Then there is no decoded form to hide.
    }
    for (String form : forms) {
      if (!form.isBlank()) {
        String json = JsonText.write(form);
        sent.addAll(List.of(form, form.strip(), json.substring(1, json.length() - 1)));
      }
    }
  }
}
