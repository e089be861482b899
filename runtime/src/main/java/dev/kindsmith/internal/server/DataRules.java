package dev.kindsmith.internal.server;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a server asks of the data of a ConfigMap or a Secret. */
final class DataRules {
  private static final Pattern KEY = Pattern.compile("(?!\\.$|\\.\\.)[-._a-zA-Z0-9]{1,253}");
  private static final int MOST_BYTES = 1 << 20;

  private DataRules() {}

  /** The errors, of which any other kind has none. */
  static List<Finding> check(
      Shape shape,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    List<Finding> errors = new ArrayList<>();
    String kind = shape.schema().isResource() ? shape.schema().kind().groupKind() : "";
    boolean isSecret = kind.equals("Secret");
    if (!isSecret && !kind.equals("ConfigMap")) {
      return errors;
    }
    for (String field : List.of("immutable", "data", "binaryData")) {
      if (Objects.equals(Trees.at(live, "immutable"), true)
          && !Canonical.same(Trees.at(live, field), object.get(field))) {
        errors.add(
            new Finding(
                ValuePath.TOP.then(field),
                Reason.FORBIDDEN,
                "field is immutable when `immutable` is set"));
      }
    }
    long bytes = 0;
    for (String field : List.of("data", "binaryData")) {
      for (Map.Entry<String, @Nullable Object> entry : Trees.object(object.get(field)).entrySet()) {
        ValuePath path = ValuePath.TOP.then(field).then(entry.getKey());
        boolean isText = !isSecret && field.equals("data");
        if (!KEY.matcher(entry.getKey()).matches()) {
          errors.add(new Finding(path, "a key has only letters, digits, '-', '_' and '.'"));
        } else if (isText && Trees.at(object, "binaryData", entry.getKey()) != null) {
          errors.add(new Finding(path, "duplicate of key present in binaryData"));
        }
        String value = String.valueOf(entry.getValue());
        bytes += isText ? Bytes.ofUtf8(value).size() : value.replace("=", "").length() * 3L / 4;
      }
    }
    if (bytes > MOST_BYTES) {
      errors.add(
          new Finding(
              ValuePath.TOP.then("data"),
              Reason.TOO_LONG,
              "must have at most " + MOST_BYTES + " bytes"));
    }
    return errors;
  }
}
