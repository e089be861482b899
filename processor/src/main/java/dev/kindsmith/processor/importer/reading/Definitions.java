package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.importer.shape.BadInput;
import dev.kindsmith.processor.importer.shape.Corrections;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The named schemas of all the OpenAPI documents in an import, which may refer to each other. */
final class Definitions {
  private static final Pattern REFERENCE =
      Pattern.compile("[^#]*#/(?:definitions|components/schemas)/([^/]+)((?:/[^/]+)*)");
  private static final Pattern VERSIONED_NAME =
      Pattern.compile("(?:(.+)\\.)?(v\\d+(?:[a-z]+\\d*)*)\\.[^.]+");

  private final Map<String, Node> schemas = new TreeMap<>();
  private final Routes routes = new Routes();
  private final Map<String, Root> roots = new LinkedHashMap<>();

  static boolean accepts(Node document) {
    return document.has("swagger") || document.has("openapi");
  }

  /** A document's definitions, by name. */
  static Map<String, Node> in(Node document) {
    return (document.has("swagger")
            ? document.get("definitions")
            : document.get("components").get("schemas"))
        .entries();
  }

  /** Adds a document, and says whether it defines anything. */
  boolean add(Node document, Problems problems) {
    routes.add(document.get("paths"));
    Map<String, Node> added = in(document);
    added.forEach(
        (name, schema) -> {
          // A server's OpenAPI 3 files each repeat the definitions that they use.
          Node earlier = schemas.putIfAbsent(name, schema);
          if (earlier != null
              && Corrections.runtimeType(name) == null
              && !sameFacts(earlier.value(), schema.value())) {
            problems.add(ImportMessage.DEFINED_TWICE, schema.place(), name, earlier.place());
          }
        });
    return !added.isEmpty();
  }

  /** Places every definition in a group and version, once all documents are added. */
  List<Root> link(Problems problems) {
    List<Root> linked = new ArrayList<>();
    Map<String, String> groupsByPrefix = new HashMap<>();
    schemas.forEach(
        (name, schema) -> {
          for (KindName kind :
              problems.attempt(() -> resourceKinds(name, schema), List.<KindName>of())) {
            SchemaPath path =
                new SchemaPath(kind.group(), kind.version(), kind.kind(), name, List.of());
            Facets facets = problems.attempt(() -> routes.facets(kind, schema), Facets.NONE);
            Root root =
                new Root(path, schema, Dialect.OPENAPI, facets, routes.hasReadOnlyStatus(kind));
            linked.add(root);
            roots.putIfAbsent(name, root);
            Matcher parts = VERSIONED_NAME.matcher(name);
            if (parts.matches()) {
              groupsByPrefix.putIfAbsent(prefix(parts), kind.group());
            }
          }
        });
    schemas.forEach(
        (name, schema) -> {
          if (!roots.containsKey(name)) {
            Root root =
                new Root(pathOf(name, groupsByPrefix), schema, Dialect.OPENAPI, Facets.NONE, false);
            roots.put(name, root);
            if (Corrections.runtimeType(name) == null
                && !problems.attempt(() -> isListKind(schema), true)) {
              linked.add(root);
            }
          }
        });
    return linked;
  }

  /** The name of the definition that a {@code $ref} points at, or null if it points inside one. */
  static @Nullable String nameIn(Node reference) {
    Matcher match = REFERENCE.matcher(reference.text());
    return match.matches() && match.group(2).isEmpty() ? unescape(match.group(1)) : null;
  }

  /** The definition that a {@code $ref} points at or into. */
  Root root(Node reference) {
    Matcher match = REFERENCE.matcher(reference.text());
    String name = match.matches() ? unescape(match.group(1)) : reference.text();
    Root root = roots.get(name);
    if (root == null) {
      throw new BadInput(
          ImportMessage.UNKNOWN_REFERENCE,
          reference.place(),
          name,
          ImportMessage.suggestion(name, roots.keySet()));
    }
    return root;
  }

  /** The schema that a {@code $ref} points at. */
  Node resolve(Node reference) {
    Node target = root(reference).schema();
    Matcher match = REFERENCE.matcher(reference.text());
    if (match.matches() && !match.group(2).isEmpty()) {
      for (String step : match.group(2).substring(1).split("/", -1)) {
        target = target.get(unescape(step));
      }
      if (!target.isPresent()) {
        throw new BadInput(
            ImportMessage.UNKNOWN_REFERENCE, reference.place(), reference.text(), "");
      }
    }
    return target;
  }

  /**
   * A kind is a resource if it has object metadata, unlike Status or APIGroup. A server publishes a
   * CRD that has no schema as a kind with no properties.
   */
  private static List<KindName> resourceKinds(String name, Node schema) {
    List<KindName> kinds = KindName.listedIn(schema);
    if (kinds.isEmpty() || Corrections.runtimeType(name) != null || isListKind(schema)) {
      return List.of();
    }
    Node metadata = schema.get("properties").get("metadata");
    boolean resource = metadata.isPresent() ? !isListMeta(metadata) : !schema.has("properties");
    return resource ? kinds : List.of();
  }

  /** K8sList serves these. */
  private static boolean isListKind(Node schema) {
    return KindName.listedIn(schema).stream().anyMatch(kind -> kind.kind().endsWith("List"))
        && schema.get("properties").has("items")
        && !schema.get("properties").get("metadata").json().contains("ObjectMeta");
  }

  private static boolean isListMeta(Node metadata) {
    Node reference = SchemaNode.of(List.of(metadata)).reference();
    return reference != null && reference.text().contains("ListMeta");
  }

  /** A definition joins the kinds whose names start as its own does, or else makes up a group. */
  private static SchemaPath pathOf(String name, Map<String, String> groupsByPrefix) {
    String simpleName = name.substring(name.lastIndexOf('.') + 1);
    Matcher parts = VERSIONED_NAME.matcher(name);
    if (!parts.matches()) {
      return new SchemaPath("", "", simpleName, name, List.of());
    }
    String group = groupsByPrefix.get(prefix(parts));
    if (group == null) {
      List<String> labels = Arrays.asList(prefix(parts).split("\\.", -1));
      Collections.reverse(labels);
      group = String.join(".", labels);
    }
    return new SchemaPath(group, parts.group(2), simpleName, name, List.of());
  }

  private static String prefix(Matcher versionedName) {
    return Objects.requireNonNullElse(versionedName.group(1), "");
  }

  private static String unescape(String step) {
    String decoded =
        step.matches("(?:[^%]|%\\p{XDigit}{2})*+")
            ? URLDecoder.decode(step.replace("+", "%2B"), StandardCharsets.UTF_8)
            : step;
    return decoded.replace("~1", "/").replace("~0", "~");
  }

  /** Whether two schemas differ in no more than their descriptions and the kinds that they list. */
  private static boolean sameFacts(@Nullable Object left, @Nullable Object right) {
    if (!(left instanceof Map<?, ?> first && right instanceof Map<?, ?> second)) {
      return Objects.equals(left, right);
    }
    return Stream.<Object>concat(first.keySet().stream(), second.keySet().stream())
        .distinct()
        .filter(key -> !key.equals(KindName.KEYWORD))
        .filter(
            key ->
                !key.equals("description")
                    || first.get(key) instanceof Map<?, ?>
                    || second.get(key) instanceof Map<?, ?>)
        .allMatch(key -> sameFacts(first.get(key), second.get(key)));
  }
}
