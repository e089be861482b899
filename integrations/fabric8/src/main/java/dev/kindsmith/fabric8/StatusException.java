package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJson;
import dev.kindsmith.meta.v1.Status;
import dev.kindsmith.meta.v1.StatusCause;
import dev.kindsmith.meta.v1.StatusDetails;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A server's refusal of a request. The nested classes are the refusals that callers often handle.
 * Neither the message nor the status has the value of a sensitive field.
 */
public class StatusException extends KubernetesClientException {
  private static final long serialVersionUID = 1L;

  /** As JSON, since an exception must be serializable. */
  private final String status;

  private StatusException(String request, Status status) {
    super(
        request + ": " + status.message().orElse("HTTP " + status.code().orElse(0)),
        status.code().orElse(0),
        new io.fabric8.kubernetes.api.model.StatusBuilder()
            .withCode(status.code().orElse(0))
            .withStatus(status.status().orElse("Failure"))
            .withReason(status.reason().orElse(""))
            .withMessage(status.message().orElse(""))
            .build());
    this.status = K8sJson.writeString(status);
  }

  static StatusException of(String request, Status status) {
    return of(request, status, false);
  }

  static StatusException of(String request, Status status, boolean hadNoBody) {
    return switch (status.code().orElse(0)) {
      case 403 -> new Forbidden(request, status);
      case 404 -> new NotFound(request, status, hadNoBody);
      case 409 ->
          status.reason().orElse("").equals("AlreadyExists")
              ? new AlreadyExists(request, status)
              : ApplyConflict.owners(status).isEmpty()
                  ? new Conflict(request, status)
                  : new ApplyConflict(request, status);
      case 410 -> new Expired(request, status);
      case 422 -> new Invalid(request, status);
      case 429 -> new TooManyRequests(request, status);
      default -> new StatusException(request, status);
    };
  }

  /** What the server said. It always has a code. */
  public final Status status() {
    return K8sJson.read(status, Status.class);
  }

  /** The caller may not do this. */
  public static final class Forbidden extends StatusException {
    private static final long serialVersionUID = 1L;

    private Forbidden(String request, Status status) {
      super(request, status);
    }
  }

  /** There is no such object, namespace or kind. */
  public static final class NotFound extends StatusException {
    private static final long serialVersionUID = 1L;

    /**
     * Whether only the object is missing. A server then names it, and fabric8's mock server sends
     * no body. For a kind that is not served, and from a proxy, there is a body that names nothing.
     */
    final boolean isAboutObject;

    private NotFound(String request, Status status, boolean hadNoBody) {
      super(request, status);
      this.isAboutObject = hadNoBody || status.details().flatMap(StatusDetails::name).isPresent();
    }
  }

  /** The name is taken. */
  public static final class AlreadyExists extends StatusException {
    private static final long serialVersionUID = 1L;

    private AlreadyExists(String request, Status status) {
      super(request, status);
    }
  }

  /** The object was written after it was read. Read it again and retry. */
  public static final class Conflict extends StatusException {
    private static final long serialVersionUID = 1L;

    private Conflict(String request, Status status) {
      super(request, status);
    }
  }

  /** A list has gone on for so long that the server no longer has its version. */
  public static final class Expired extends StatusException {
    private static final long serialVersionUID = 1L;

    private Expired(String request, Status status) {
      super(request, status);
    }
  }

  /** The object breaks a rule of its kind. The status has a cause for each field at fault. */
  public static final class Invalid extends StatusException {
    private static final long serialVersionUID = 1L;

    private Invalid(String request, Status status) {
      super(request, status);
    }
  }

  /** Try again later: the server is busy, or a disruption budget does not allow an eviction. */
  public static final class TooManyRequests extends StatusException {
    private static final long serialVersionUID = 1L;

    private TooManyRequests(String request, Status status) {
      super(request, status);
    }
  }

  /** An apply would change fields that other managers own. Retrying does not help; force does. */
  public static final class ApplyConflict extends StatusException {
    private static final long serialVersionUID = 1L;
    private static final Pattern MANAGER = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    private ApplyConflict(String request, Status status) {
      super(request, status);
    }

    /** The managers that own each contested field, by a path such as {@code .spec.replicas}. */
    public Map<String, List<String>> managersByField() {
      return owners(status());
    }

    private static Map<String, List<String>> owners(Status status) {
      Map<String, List<String>> owners = new TreeMap<>();
      for (StatusCause cause : status.details().map(StatusDetails::causes).orElse(List.of())) {
        Matcher quoted = MANAGER.matcher(cause.message().orElse(""));
        if (cause.reason().orElse("").equals("FieldManagerConflict") && quoted.find()) {
          owners.merge(
              cause.field().orElse(""),
              List.of(quoted.group(1).replaceAll("\\\\([\"\\\\])", "$1")),
              (some, more) ->
                  Stream.concat(some.stream(), more.stream()).distinct().sorted().toList());
        }
      }
      return Collections.unmodifiableMap(owners);
    }
  }
}
