package dev.kindsmith.testing.internal.request;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.internal.http.HttpCall;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.store.ObjectKey;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A request for objects, and the warnings that its answer is to carry.
 *
 * @param namespace empty for all namespaces, and for a cluster-scoped kind
 * @param name empty for a collection
 * @param subresource empty for the object itself
 */
public record ApiCall(
    HttpCall http,
    Map<String, String> query,
    HostedKind kind,
    String namespace,
    String name,
    String subresource,
    List<String> warnings) {
  public static final String APPLY = PatchFormat.APPLY.mediaType;

  private static final int LONGEST_MANAGER = 128;

  /** The call for the segments of a path that follow the group and the version. */
  public static ApiCall route(
      HttpCall http,
      Map<String, String> query,
      String apiVersion,
      List<String> path,
      HostedKinds kinds,
      List<String> warnings) {
    boolean isInNamespace =
        path.size() > 2
            && path.get(0).equals(HostedKind.NAMESPACES)
            && !Set.of("status", "finalize").contains(path.get(2));
    List<String> rest = isInNamespace ? path.subList(2, path.size()) : path;
    HostedKind kind = kinds.byPlural(apiVersion, rest.get(0)).orElse(null);
    if (kind == null) {
      warnings.add(
          "No registry of this FakeCluster has " + rest.get(0) + " in " + apiVersion + ".");
      throw ApiError.noSuchPath();
    }
    String name = rest.size() > 1 ? rest.get(1) : "";
    if (isInNamespace != kind.type().isNamespaced() && (isInNamespace || !name.isEmpty())) {
      throw ApiError.noSuchPath();
    }
    String subresource = String.join("/", rest.subList(Math.min(2, rest.size()), rest.size()));
    if (kind.has(Trait.COMPUTED)) {
      throw ApiError.unsupported(kind.resource() + ", which a server computes and does not store");
    } else if (!subresource.isEmpty() && !kind.subresources().contains(subresource)) {
      throw noSuchSubresource(kind, name, subresource);
    }
    return new ApiCall(
        http, query, kind, isInNamespace ? path.get(1) : "", name, subresource, warnings);
  }

  private static ApiError noSuchSubresource(HostedKind kind, String name, String subresource) {
    if (subresource.equals("status") && !kind.shape().serving().isStatusKnown()) {
      return ApiError.unsupported(
          "the status subresource of "
              + kind.type()
              + ", whose class does not say that it has one. Mark its status @ReadOnly");
    } else if (!kind.isBuiltIn()) {
      return ApiError.notFound(kind, name);
    }
    return Set.of("status", "scale").contains(subresource)
        ? ApiError.noSuchPath()
        : ApiError.unsupported("the subresource " + subresource + " of " + kind.resource());
  }

  /** What the request asks for. */
  public ApiVerb verb() {
    boolean isCollection = name.isEmpty();
    return switch (http.method()) {
      case "GET" -> !isCollection ? ApiVerb.GET : flag("watch") ? ApiVerb.WATCH : ApiVerb.LIST;
      case "POST" -> ApiVerb.CREATE;
      case "PUT" -> ApiVerb.UPDATE;
      case "PATCH" -> mediaType().equals(APPLY) ? ApiVerb.APPLY : ApiVerb.PATCH;
      case "DELETE" -> isCollection ? ApiVerb.DELETE_COLLECTION : ApiVerb.DELETE;
      default -> throw ApiError.methodNotAllowed();
    };
  }

  /** The name in the path, or else the one in the body of a create. */
  public String objectName() {
    try {
      boolean isInBody = name.isEmpty() && verb() == ApiVerb.CREATE;
      return isInBody ? Meta.text(RequestBody.read(this).value(), "name") : name;
    } catch (ApiError unreadable) {
      return "";
    }
  }

  /** The field manager: the one that is named, or else the client's product. */
  public String manager() {
    String product = http.header("user-agent").replaceFirst("/.*", "");
    return !parameter("fieldManager").isEmpty()
        ? parameter("fieldManager")
        : product.isEmpty() ? "unknown" : product;
  }

  /** Whether nothing is to be stored. A delete or an eviction may say so in its body. */
  public boolean isDryRun() {
    if (query.containsKey("dryRun")) {
      return true;
    }
    try {
      return (http.method().equals("DELETE") || subresource.equals("eviction"))
          && DeleteRequest.of(this).isDryRun();
    } catch (ApiError unreadable) {
      return false;
    }
  }

  /** Refuses the parameters of a create, an update or a patch as a server does. */
  public void checkWriteOptions() {
    ApiVerb verb = verb();
    String options =
        verb == ApiVerb.CREATE
            ? "CreateOptions"
            : verb == ApiVerb.UPDATE ? "UpdateOptions" : "PatchOptions";
    requireOneOf(options, "dryRun", "All");
    requireOneOf(options, "fieldValidation", "", "Ignore", "Strict", "Warn");
    String manager = parameter("fieldManager");
    if (manager.length() > LONGEST_MANAGER) {
      throw ApiError.invalidOption(
          options,
          "fieldManager",
          Reason.TOO_LONG,
          "must have at most " + LONGEST_MANAGER + " characters");
    } else if (verb == ApiVerb.APPLY && manager.isEmpty()) {
      throw ApiError.invalidOption(
          options, "fieldManager", Reason.REQUIRED, "is required for an apply");
    } else if (verb == ApiVerb.PATCH && query.containsKey("force")) {
      throw ApiError.invalidOption(options, "force", Reason.FORBIDDEN, "is only for an apply");
    }
  }

  public void requireOneOf(String options, String parameter, String... allowed) {
    if (query.containsKey(parameter) && !List.of(allowed).contains(parameter(parameter))) {
      throw ApiError.invalidOption(
          options, parameter, Reason.NOT_SUPPORTED, "must be one of " + List.of(allowed));
    }
  }

  public ObjectKey key() {
    return kind.key(namespace, name);
  }

  /** The same request, about an object of another kind. */
  public ApiCall as(HostedKind other) {
    return new ApiCall(http, query, other, namespace, name, subresource, warnings);
  }

  public String mediaType() {
    return http.header("content-type").replaceFirst(";.*", "").strip();
  }

  public String parameter(String parameter) {
    return query.getOrDefault(parameter, "");
  }

  /** A server takes any value but these two for true. */
  public boolean flag(String parameter) {
    return !query.getOrDefault(parameter, "0").matches("(?i)0|false");
  }

  /** A parameter that is a whole number, or 0 if there is none. */
  public long number(String parameter) {
    try {
      return parameter(parameter).isEmpty() ? 0 : Long.parseLong(parameter(parameter));
    } catch (NumberFormatException e) {
      throw new ApiError(400, "The parameter " + parameter + " must be a whole number.");
    }
  }
}
