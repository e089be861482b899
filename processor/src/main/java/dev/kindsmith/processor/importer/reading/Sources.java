package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an import's files, and finds the roots in them. */
public final class Sources {
  private final SchemaFiles files;
  private final Problems problems;
  private final Definitions definitions = new Definitions();
  private final List<Root> crdVersions = new ArrayList<>();
  private boolean foundSchema;

  public Sources(SchemaFiles files, Problems problems) {
    this.files = files;
    this.problems = problems;
  }

  /** Other objects are passed over, so that a release's whole install file can be named. */
  public void add(String name) {
    foundSchema = false;
    if (eachDocument(name, this::addDocument) && !foundSchema) {
      problems.add(ImportMessage.NOTHING_TO_IMPORT, name);
    }
  }

  /** The definitions in a file that is not itself imported. */
  public Map<String, Node> definitionsIn(String name) {
    Map<String, Node> found = new HashMap<>();
    if (eachDocument(name, document -> found.putAll(Definitions.in(document))) && found.isEmpty()) {
      problems.add(ImportMessage.NOTHING_TO_IMPORT, name);
    }
    return found;
  }

  public Definitions definitions() {
    return definitions;
  }

  /** Every root, once all files are added. A kind that is given twice must be the same twice. */
  public List<Root> roots() {
    Map<String, Root> distinct = new LinkedHashMap<>();
    for (Root root :
        Stream.concat(crdVersions.stream(), definitions.link(problems).stream()).toList()) {
      SchemaPath path = root.path();
      Root earlier =
          distinct.putIfAbsent(root.isResource() ? path.toString() : "#" + path.definition(), root);
      if (earlier != null
          && !(earlier.facets().equals(root.facets())
              && Objects.equals(earlier.schema().value(), root.schema().value()))) {
        problems.add(
            ImportMessage.DEFINED_TWICE, root.schema().place(), path, earlier.schema().place());
      }
    }
    return List.copyOf(distinct.values());
  }

  private void addDocument(Node document) {
    if (!document.isObject()) {
      return;
    }
    if (document.get("kind").value() instanceof String kind
        && kind.endsWith("List")
        && document.has("items")) {
      for (Node item : document.get("items").items()) {
        // A server leaves the kind out of the items of a typed list.
        addDocument(kind.equals("CustomResourceDefinitionList") ? withKind(item, document) : item);
      }
    } else if (CrdReader.accepts(document)) {
      foundSchema = true;
      crdVersions.addAll(CrdReader.read(document));
      CrdFields.check(document, problems);
    } else if (Definitions.accepts(document)) {
      foundSchema |= definitions.add(document, problems);
    }
  }

  private static Node withKind(Node item, Node list) {
    Map<String, @Nullable Object> crd = new HashMap<>();
    crd.put("apiVersion", list.get("apiVersion").value());
    crd.put("kind", "CustomResourceDefinition");
    item.entries().forEach((key, node) -> crd.put(key, node.value()));
    return item.withValue(crd);
  }

  /** Says whether every document could be read. */
  private boolean eachDocument(String name, Consumer<Node> reader) {
    int before = problems.count();
    problems.attempt(
        () ->
            files.read(
                name,
                (file, bytes) -> {
                  for (Document document : parse(file, bytes)) {
                    refuseRepeatedKeys(file, document);
                    problems.attempt(() -> reader.accept(new Node(file, document)));
                  }
                }));
    return problems.count() == before;
  }

  /** An object that is passed over may repeat a key, unless a second kind could hide a CRD. */
  private void refuseRepeatedKeys(String file, Document document) {
    Node top = new Node(file, document);
    boolean isRead =
        top.isObject() && (CrdReader.accepts(top) || Definitions.accepts(top) || top.has("items"));
    document.repeatedKeys().stream()
        .filter(key -> isRead || key.path().toString().equals("kind"))
        .findFirst()
        .ifPresent(key -> problems.add(ImportMessage.REPEATED_KEY, file, key.line(), key.path()));
  }

  private List<Document> parse(String file, byte[] bytes) {
    try {
      return Documents.read(bytes);
    } catch (YamlException bad) {
      problems.add(ImportMessage.SYNTAX, file + ":" + bad.line(), String.valueOf(bad.getMessage()));
      return List.of();
    }
  }
}
