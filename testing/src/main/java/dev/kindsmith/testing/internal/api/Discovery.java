package dev.kindsmith.testing.internal.api;

import dev.kindsmith.ResourceType;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The documents from which a client learns what is served. */
record Discovery(HostedKinds kinds) {
  private static final List<String> VERBS =
      List.of("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch");

  /** Stable before beta before alpha, and then the highest number first. */
  private static final Comparator<String> PREFERRED_FIRST =
      Comparator.comparing((String version) -> version.contains("alpha"))
          .thenComparing(version -> version.contains("beta"))
          .thenComparing(Comparator.comparingInt(String::length).reversed())
          .thenComparing(Comparator.reverseOrder());

  /** The document at a path that names no resource. */
  Map<String, @Nullable Object> at(List<String> path) {
    String joined = String.join("/", path);
    if (joined.equals("version")) {
      // The release whose behaviour is imitated.
      return Bodies.present(
          "major", "1", "minor", "34", "gitVersion", "v1.34.0+kindsmith", "platform", "jvm");
    } else if (joined.equals("api")) {
      return Bodies.present(
          "kind",
          "APIVersions",
          "versions",
          List.of("v1"),
          "serverAddressByClientCIDRs",
          List.of());
    } else if (joined.equals("apis")) {
      List<?> groups =
          kinds.all().stream()
              .map(kind -> kind.type().group())
              .filter(group -> !group.isEmpty())
              .distinct()
              .map(this::group)
              .toList();
      return document("APIGroupList", Bodies.present("groups", groups));
    } else if (joined.matches("apis/[^/]+")) {
      return document("APIGroup", group(path.get(1)));
    } else if (joined.equals("openapi/v3")) {
      Map<String, Object> paths = new TreeMap<>();
      for (HostedKind kind : kinds.all()) {
        paths.put(prefix(kind), Map.of("serverRelativeURL", "/openapi/v3/" + prefix(kind)));
      }
      return Bodies.present("paths", paths);
    } else if (joined.startsWith("openapi/v3/")) {
      return openApi(kindsAt(joined.substring("openapi/v3/".length())));
    }
    List<HostedKind> served = kindsAt(joined);
    return document(
        "APIResourceList",
        Bodies.present(
            "groupVersion", served.get(0).type().apiVersion(),
            "resources", served.stream().flatMap(Discovery::resources).toList()));
  }

  private List<HostedKind> kindsAt(String prefix) {
    List<HostedKind> found =
        kinds.all().stream().filter(kind -> prefix(kind).equals(prefix)).toList();
    if (found.isEmpty()) {
      throw ApiError.noSuchPath();
    }
    return found;
  }

  private static String prefix(HostedKind kind) {
    return (kind.type().group().isEmpty() ? "api/" : "apis/") + kind.type().apiVersion();
  }

  private static Map<String, @Nullable Object> document(
      String kind, Map<String, @Nullable Object> fields) {
    Map<String, @Nullable Object> document = Bodies.present("kind", kind, "apiVersion", "v1");
    document.putAll(fields);
    return document;
  }

  private Map<String, @Nullable Object> group(String name) {
    List<?> versions =
        kinds.all().stream()
            .filter(kind -> kind.type().group().equals(name))
            .map(kind -> kind.type().version())
            .distinct()
            .sorted(PREFERRED_FIRST)
            .map(version -> Map.of("groupVersion", name + "/" + version, "version", version))
            .toList();
    if (versions.isEmpty()) {
      throw ApiError.noSuchPath();
    }
    return Bodies.present("name", name, "versions", versions, "preferredVersion", versions.get(0));
  }

  private static Stream<Map<String, @Nullable Object>> resources(HostedKind kind) {
    ResourceType<?> type = kind.type();
    Map<String, @Nullable Object> whole = resource(kind, type.plural(), VERBS);
    whole.put("singularName", type.kind().toLowerCase(Locale.ROOT));
    for (String names : List.of("shortNames", "categories")) {
      whole.put(names, kind.shape().serving().imported().texts(names));
      whole.remove(names, List.of());
    }
    if (!kind.facts().shortNames().isEmpty()) {
      whole.put("shortNames", kind.facts().shortNames());
    }
    return Stream.concat(
        Stream.of(whole), kind.subresources().stream().map(name -> subresource(kind, name)));
  }

  private static Map<String, @Nullable Object> subresource(HostedKind kind, String name) {
    boolean isEviction = name.equals("eviction");
    Map<String, @Nullable Object> resource =
        resource(
            kind,
            kind.type().plural() + "/" + name,
            isEviction ? List.of("create") : List.of("get", "patch", "update"));
    if (!name.equals("status")) {
      resource.put("group", isEviction ? "policy" : "autoscaling");
      resource.put("version", "v1");
      resource.put("kind", isEviction ? "Eviction" : "Scale");
    }
    return resource;
  }

  private static Map<String, @Nullable Object> resource(
      HostedKind kind, String name, List<String> verbs) {
    Map<String, @Nullable Object> resource =
        Bodies.present(
            "name",
            name,
            "namespaced",
            kind.type().isNamespaced(),
            "kind",
            kind.type().kind(),
            "verbs",
            verbs);
    resource.put("singularName", "");
    return resource;
  }

  /**
   * No schemas, but what kubectl looks up before it writes: that the server validates fields, and
   * which patches a kind takes.
   */
  private static Map<String, @Nullable Object> openApi(List<HostedKind> served) {
    Map<String, Object> paths = new TreeMap<>();
    for (HostedKind kind : served) {
      ResourceType<?> type = kind.type();
      Map<String, Object> content = new TreeMap<>();
      RequestedObjects.patchTypes(kind).forEach(mediaType -> content.put(mediaType, Map.of()));
      Map<String, Object> patch =
          Map.of(
              "x-kubernetes-group-version-kind",
              Map.of("group", type.group(), "version", type.version(), "kind", type.kind()),
              "parameters",
              List.of(Map.of("name", "fieldValidation", "in", "query")),
              "requestBody",
              Map.of("content", content));
      String scope = type.isNamespaced() ? "/namespaces/{namespace}/" : "/";
      paths.put("/" + prefix(kind) + scope + type.plural() + "/{name}", Map.of("patch", patch));
    }
    return Bodies.present(
        "openapi",
        "3.0.0",
        "info",
        Map.of("title", "FakeCluster", "version", "unversioned"),
        "paths",
        paths,
        "components",
        Map.of("schemas", Map.of()));
  }
}
