package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.importer.shape.Problems;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Refuses the keys that a CustomResourceDefinition does not have, as kubectl does. A misspelt
 * keyword or a property that is indented too little would otherwise be missing from the classes.
 */
final class CrdFields {
  private static final String SCHEMA = "openAPIV3Schema";

  /** The keys of each object of a CRD, in v1 or v1beta1, by the key that leads to it. */
  private static final Map<String, Set<String>> KEYS =
      Map.ofEntries(
          keys("", "apiVersion kind metadata spec status"),
          keys(
              "spec",
              "additionalPrinterColumns conversion group names preserveUnknownFields scope selectableFields subresources validation version versions"),
          keys("names", "categories kind listKind plural shortNames singular"),
          keys(
              "versions",
              "additionalPrinterColumns deprecated deprecationWarning name schema selectableFields served storage subresources"),
          keys(
              "additionalPrinterColumns",
              "JSONPath description format jsonPath name priority type"),
          keys("selectableFields", "jsonPath"),
          keys("subresources", "scale status"),
          keys("scale", "labelSelectorPath specReplicasPath statusReplicasPath"),
          keys("schema", SCHEMA),
          keys("validation", SCHEMA),
          keys(
              "x-kubernetes-validations",
              "fieldPath message messageExpression optionalOldSelf reason rule"));

  /** The keywords whose value is a schema or a list of them. */
  private static final Set<String> SUBSCHEMAS =
      NameWords.setOf("additionalProperties allOf anyOf items not oneOf");

  private static final Set<String> KEYWORDS =
      Stream.of(
              SUBSCHEMAS.stream(),
              Stream.of(Keyword.values()).map(Keyword::text),
              NameWords.setOf(
                  """
              $ref $schema additionalItems default definitions dependencies description enum example
              externalDocs id nullable patternProperties properties required title type uniqueItems
              x-kubernetes-embedded-resource x-kubernetes-int-or-string x-kubernetes-list-map-keys
              x-kubernetes-list-type x-kubernetes-map-type x-kubernetes-patch-merge-key
              x-kubernetes-patch-strategy x-kubernetes-preserve-unknown-fields
              x-kubernetes-validations""")
                  .stream())
          .flatMap(Function.identity())
          .collect(Collectors.toCollection(TreeSet::new));

  /** OpenAPI's keywords that a server lacks but the importer honours, so that nothing is lost. */
  private static final Set<String> HONOURED = Set.of("const", "deprecated", "readOnly");

  private static final String KUBERNETES_EXTENSION = "x-kubernetes-";

  private final Problems problems;

  private CrdFields(Problems problems) {
    this.problems = problems;
  }

  static void check(Node crd, Problems problems) {
    new CrdFields(problems).object("", crd);
  }

  private static Map.Entry<String, Set<String>> keys(String holder, String names) {
    return Map.entry(holder, new TreeSet<>(NameWords.setOf(names)));
  }

  private void object(String holder, Node value) {
    Set<String> known = KEYS.get(holder);
    if (holder.equals(SCHEMA)) {
      schema(value);
    } else if (known != null) {
      eachEntry(
          value,
          (key, inner) -> {
            if (known.contains(key)) {
              object(key, inner);
            } else if (!key.startsWith("x-")) {
              refuse(key, inner, known);
            }
          });
    }
  }

  private void schema(Node value) {
    eachEntry(
        value,
        (key, inner) -> {
          if (key.equals("properties")) {
            eachEntry(inner, (name, property) -> schema(property));
          } else if (SUBSCHEMAS.contains(key)) {
            schema(inner);
          } else if (key.equals("x-kubernetes-validations")) {
            object(key, inner);
          } else if (key.equals("id") || key.equals("$schema")) {
            // Nothing else reads these, so a stray property that is called id would pass for one.
            problems.attempt(() -> inner.text(), "");
          } else if (!KEYWORDS.contains(key) && !HONOURED.contains(key) && !isExtension(key)) {
            refuse(key, inner, KEYWORDS);
          }
        });
  }

  /** Anybody may add an extension, but a near miss of one of Kubernetes' own is a mistake. */
  private static boolean isExtension(String key) {
    List<String> own =
        KEYWORDS.stream()
            .filter(keyword -> keyword.startsWith(KUBERNETES_EXTENSION))
            .map(keyword -> keyword.substring(KUBERNETES_EXTENSION.length()))
            .toList();
    return key.startsWith(KUBERNETES_EXTENSION)
        ? Spelling.nearest(key.substring(KUBERNETES_EXTENSION.length()), own) == null
        : key.startsWith("x-");
  }

  /** Visits an object, or each in a list. A value of another type is for the readers to refuse. */
  private static void eachEntry(Node value, BiConsumer<String, Node> action) {
    for (Node each : value.value() instanceof List<?> ? value.items() : List.of(value)) {
      if (each.isObject()) {
        each.entries().forEach(action);
      }
    }
  }

  private void refuse(String key, Node value, Set<String> known) {
    String advice = ImportMessage.suggestion(key, known);
    problems.add(
        ImportMessage.UNKNOWN_KEY,
        value.place(),
        value.name(),
        advice.isEmpty() || value.has("type")
            ? " If it is a property, indent it under properties."
            : advice);
  }
}
