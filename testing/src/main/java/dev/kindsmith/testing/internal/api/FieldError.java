package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.yaml.JsonText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One cause of a refusal. */
record FieldError(String reason, String field, String message) {
  static FieldError of(Finding finding) {
    String field = finding.path().isEmpty() ? "<nil>" : ServerPaths.dotted(finding.path());
    return new FieldError(finding.reason().wireName(), field, finding.message());
  }

  static FieldError invalid(String field, String problem) {
    return new FieldError("FieldValueInvalid", field, "Invalid value: " + problem);
  }

  static FieldError required(String field, String problem) {
    return new FieldError("FieldValueRequired", field, "Required value: " + problem);
  }

  static FieldError forbidden(String field, String problem) {
    return new FieldError("FieldValueForbidden", field, "Forbidden: " + problem);
  }

  static FieldError notSupported(String field, List<String> allowed) {
    return new FieldError(
        "FieldValueNotSupported",
        field,
        "Unsupported value: supported values: " + JsonText.write(allowed));
  }

  static FieldError tooLong(String field, int most) {
    return new FieldError(
        "FieldValueTooLong", field, "Too long: may not be more than " + most + " bytes");
  }

  Map<String, @Nullable Object> toCause() {
    return Bodies.present("reason", reason, "message", message, "field", field);
  }

  @Override
  public String toString() {
    return field + ": " + message;
  }
}
