package dev.kindsmith.testing.internal.request;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A refusal, which reaches the client as a Status. */
public final class ApiError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private static final Map<Integer, String> REASONS =
      Map.ofEntries(
          Map.entry(400, "BadRequest"),
          Map.entry(401, "Unauthorized"),
          Map.entry(403, "Forbidden"),
          Map.entry(404, "NotFound"),
          Map.entry(405, "MethodNotAllowed"),
          Map.entry(406, "NotAcceptable"),
          Map.entry(409, "Conflict"),
          Map.entry(410, "Expired"),
          Map.entry(413, "RequestEntityTooLarge"),
          Map.entry(415, "UnsupportedMediaType"),
          Map.entry(422, "Invalid"),
          Map.entry(429, "TooManyRequests"),
          Map.entry(500, "InternalError"),
          Map.entry(503, "ServiceUnavailable"),
          Map.entry(504, "Timeout"));

  private final int code;
  private final String reason;
  private final transient Map<String, @Nullable Object> details = new LinkedHashMap<>();

  /** A refusal with the code's usual reason. */
  public ApiError(int code, String message) {
    this(code, REASONS.getOrDefault(code, ""), message);
  }

  public ApiError(int code, String reason, String message) {
    super(message, null, false, false);
    this.code = code;
    this.reason = reason;
  }

  /**
   * The refusal of something that a real server would do. It is a 400, since clients retry the
   * codes from 500 up for a long time before they tell anybody.
   */
  public static ApiError unsupported(String what) {
    return new ApiError(400, "FakeCluster does not support " + what + ".");
  }

  /** A failure for which a server has no reason of its own. */
  public static ApiError unexplained(String message) {
    return new ApiError(500, "", message);
  }

  public static ApiError noSuchPath() {
    return new ApiError(404, "the server could not find the requested resource");
  }

  public static ApiError methodNotAllowed() {
    return new ApiError(405, "the server does not allow this method on the requested resource");
  }

  public static ApiError notFound(HostedKind kind, String name) {
    return new ApiError(404, named(kind.resource(), name) + " not found").about(kind, name);
  }

  public static ApiError alreadyExists(HostedKind kind, String name) {
    return new ApiError(409, "AlreadyExists", named(kind.resource(), name) + " already exists")
        .about(kind, name);
  }

  public static ApiError forbidden(HostedKind kind, String name, String why) {
    return new ApiError(403, named(kind.resource(), name) + " is forbidden: " + why)
        .about(kind, name);
  }

  public static ApiError conflict(HostedKind kind, String name, String why) {
    return new ApiError(
            409, "Operation cannot be fulfilled on " + named(kind.resource(), name) + ": " + why)
        .about(kind, name);
  }

  /** The conflict of a delete, which names the kind where others name the plural. */
  public static ApiError preconditionFailed(HostedKind kind, String name, String why) {
    ApiError error = conflict(kind, name, why);
    error.details.put("kind", kind.type().kind());
    return error;
  }

  /** The refusal of an object that a check has found fault with. */
  public static ApiError invalid(HostedKind kind, String name, List<Finding> findings) {
    return invalid(
        kind.type().group(),
        kind.type().kind(),
        name,
        findings,
        found -> kind.isBuiltIn() || found.isOfRule() ? kind.schema() : SchemaCursor.UNKNOWN);
  }

  public static ApiError invalid(String group, String kind, String name, Finding finding) {
    return invalid(group, kind, name, List.of(finding), found -> SchemaCursor.UNKNOWN);
  }

  private static ApiError invalid(
      String group,
      String kind,
      String name,
      List<Finding> findings,
      Function<Finding, SchemaCursor> schema) {
    String subject = named(group.isEmpty() ? kind : kind + "." + group, name);
    ApiError error =
        new ApiError(
            422, subject + " is invalid: " + (findings.size() == 1 ? findings.get(0) : findings));
    findings.forEach(
        found ->
            error.because(
                found.reason().wireName(),
                spell(found.path(), schema.apply(found)),
                found.message()));
    error.details.putAll(details(group, kind, name));
    return error;
  }

  /** The refusal of a query parameter. The options are named as {@code PatchOptions} is. */
  public static ApiError invalidOption(
      String options, String parameter, Reason reason, String problem) {
    return invalid(
        "meta.k8s.io", options, "", new Finding(ValuePath.TOP.then(parameter), reason, problem));
  }

  /** Adds a cause. */
  public ApiError because(String reason, String field, String message) {
    Trees.array(details.computeIfAbsent("causes", none -> new ArrayList<>()))
        .add(Bodies.present("reason", reason, "message", message, "field", field));
    return this;
  }

  /** A path as a server's warnings have it, with a dot before every key. */
  public static String dotted(ValuePath path) {
    return spell(path, SchemaCursor.UNKNOWN);
  }

  /**
   * A server's own code and its CEL rules put a map's key in brackets. Its check of a CRD's schema
   * does not.
   */
  private static String spell(ValuePath path, SchemaCursor top) {
    StringBuilder text = new StringBuilder();
    SchemaCursor place = top;
    for (Object step : path.steps()) {
      boolean isBracketed = step instanceof Integer || place.is(ValueKind.MAP);
      text.append(isBracketed ? "[" + step + "]" : text.isEmpty() ? step : "." + step);
      place = place.declaredAt(step);
    }
    return path.isEmpty() ? "<nil>" : text.toString();
  }

  /** Passes on the details of a webhook's refusal. */
  public ApiError withDetails(Map<String, @Nullable Object> given) {
    details.putAll(given);
    return this;
  }

  private ApiError about(HostedKind kind, String name) {
    details.putAll(details(kind.type().group(), kind.type().plural(), name));
    return this;
  }

  public static Map<String, @Nullable Object> details(String group, String kind, String name) {
    return Bodies.present("name", name, "group", group, "kind", kind);
  }

  private static String named(String what, String name) {
    return what + " " + JsonText.write(name);
  }

  public int code() {
    return code;
  }

  public Map<String, @Nullable Object> toStatus() {
    Map<String, @Nullable Object> status = Bodies.status("Failure");
    status.putAll(
        Bodies.present(
            "message",
            getMessage(),
            "reason",
            reason,
            "details",
            details.isEmpty() ? null : details,
            "code",
            code));
    return status;
  }
}
