package dev.kindsmith.testing.internal.api;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.testing.internal.kinds.HostedKind;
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
  static List<FieldError> check(
      HostedKind kind,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    List<FieldError> errors = new ArrayList<>();
    boolean isSecret = kind.resource().equals("secrets");
    if (!isSecret && !kind.resource().equals("configmaps")) {
      return errors;
    }
    for (String field : List.of("immutable", "data", "binaryData")) {
      if (Objects.equals(Trees.at(live, "immutable"), true)
          && !Canonical.same(Trees.at(live, field), object.get(field))) {
        errors.add(FieldError.forbidden(field, "field is immutable when `immutable` is set"));
      }
    }
    long bytes = 0;
    for (String field : List.of("data", "binaryData")) {
      for (Map.Entry<String, @Nullable Object> entry : Trees.object(object.get(field)).entrySet()) {
        String path = field + "[" + entry.getKey() + "]";
        boolean isText = !isSecret && field.equals("data");
        if (!KEY.matcher(entry.getKey()).matches()) {
          errors.add(FieldError.invalid(path, "a key has only letters, digits, '-', '_' and '.'"));
        } else if (isText && Trees.at(object, "binaryData", entry.getKey()) != null) {
          errors.add(FieldError.invalid(path, "duplicate of key present in binaryData"));
        }
        String value = String.valueOf(entry.getValue());
        bytes += (isText ? Bytes.ofUtf8(value) : Bytes.fromBase64(value)).size();
      }
    }
    if (bytes > MOST_BYTES) {
      errors.add(FieldError.tooLong(isSecret ? "data" : "[]", MOST_BYTES));
    }
    return errors;
  }
}
