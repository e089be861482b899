package dev.kindsmith.processor.importer.reading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A schema with its {@code allOf} parts laid over each other. The outermost part that has a keyword
 * decides it, and properties add up.
 */
final class SchemaNode {
  private static final List<String> TYPES =
      List.of("array", "boolean", "integer", "number", "object", "string");
  private static final List<String> CHOICES = List.of("anyOf", "oneOf");

  private final List<Node> layers = new ArrayList<>(1);
  private final Map<String, Node> references = new LinkedHashMap<>();
  private final Deque<Node> unfollowed = new ArrayDeque<>(1);
  private final List<SchemaNode> alternatives = new ArrayList<>();
  private boolean admitsNull;

  private SchemaNode() {}

  /** The schema that all the nodes describe, with its references not yet followed. */
  static SchemaNode of(List<Node> nodes) {
    SchemaNode schema = new SchemaNode();
    nodes.forEach(schema::add);
    return schema;
  }

  /** Whether a part of a combinator gives structure, where others only restrict values. */
  static boolean isStructural(Node part, Node owner) {
    return part.has("$ref")
        || part.has("type")
        || (part.has("properties")
            && !owner
                .get("properties")
                .entries()
                .keySet()
                .containsAll(part.get("properties").entries().keySet())
            && !owner.has("x-kubernetes-preserve-unknown-fields"));
  }

  private void add(Node node) {
    // OpenAPI 3.1 writes "anything" as true.
    Node layer = Boolean.TRUE.equals(node.value()) ? node.withValue(Map.of()) : node;
    layers.add(layer);
    Node reference = layer.get("$ref");
    if (reference.isPresent() && references.putIfAbsent(reference.text(), reference) == null) {
      unfollowed.add(reference);
    }
    for (Node part : layer.get("allOf").items()) {
      if (isStructural(part, layer)) {
        add(part);
      }
    }
    for (String keyword : CHOICES) {
      List<Node> choices = layer.get(keyword).items();
      List<Node> values = choices.stream().filter(choice -> !isNullType(choice)).toList();
      admitsNull |= values.size() < choices.size();
      if (values.size() == 1 && isStructural(values.get(0), layer)) {
        add(values.get(0));
      }
    }
  }

  private static boolean isNullType(Node choice) {
    return "null".equals(choice.get("type").value());
  }

  /** The {@code $ref}, if this schema is one other schema and adds no structure to it. */
  @Nullable Node reference() {
    boolean alone = references.size() == 1 && !has("properties") && !has("items");
    return alone ? references.values().iterator().next() : null;
  }

  /** Lays in what the references point at, and reads the alternatives. Returns this schema. */
  SchemaNode expand(Definitions definitions) {
    follow(definitions);
    for (Node layer : layers) {
      for (String keyword : CHOICES) {
        for (Node choice : layer.get(keyword).items()) {
          if (isStructural(choice, layer) && !isNullType(choice)) {
            SchemaNode alternative = of(List.of(choice));
            alternative.follow(definitions);
            alternatives.add(alternative);
          }
        }
      }
    }
    return this;
  }

  private void follow(Definitions definitions) {
    while (!unfollowed.isEmpty()) {
      add(definitions.resolve(unfollowed.remove()));
    }
  }

  List<Node> layers() {
    return layers;
  }

  Node get(String keyword) {
    for (Node layer : layers) {
      if (layer.has(keyword)) {
        return layer.get(keyword);
      }
    }
    return layers.get(0).get(keyword);
  }

  boolean has(String keyword) {
    return get(keyword).isPresent();
  }

  boolean is(String flag) {
    return get(flag).isTrue();
  }

  boolean isNullable() {
    return admitsNull
        || is("nullable")
        || is("x-nullable")
        || (get("type").value() instanceof List<?> types && types.contains("null"));
  }

  /** The JSON types that a value may have, null aside. None means any. */
  Set<String> types() {
    Node type = get("type");
    Set<String> types = new TreeSet<>();
    if (type.value() instanceof List<?>) {
      type.items().stream()
          .filter(item -> !"null".equals(item.value()))
          .forEach(item -> types.add(item.oneOf(TYPES)));
    } else if (type.isPresent() && !"".equals(type.value())) {
      types.add(type.oneOf(TYPES));
    } else if (has("properties") || has("additionalProperties")) {
      types.add("object");
    } else if (has("items")) {
      types.add("array");
    } else if (alternatives.stream().noneMatch(alternative -> alternative.types().isEmpty())) {
      alternatives.forEach(alternative -> types.addAll(alternative.types()));
    }
    return types;
  }

  Set<String> required() {
    Set<String> names = new HashSet<>();
    layers.forEach(layer -> names.addAll(layer.get("required").names()));
    return names;
  }

  /** The nodes that describe each property, including those that only some alternatives have. */
  Map<String, List<Node>> properties() {
    Map<String, List<Node>> properties = new LinkedHashMap<>();
    for (Node layer : layers) {
      layer
          .get("properties")
          .entries()
          .forEach(
              (name, node) ->
                  properties.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(node));
    }
    Map<String, List<Node>> optional = new LinkedHashMap<>();
    for (SchemaNode alternative : alternatives) {
      alternative
          .properties()
          .forEach((name, nodes) -> optional.merge(name, nodes, SchemaNode::either));
    }
    optional.forEach(properties::putIfAbsent);
    return properties;
  }

  /** Whether an alternative may bring properties that {@link #properties} does not list. */
  boolean hasOpenAlternative() {
    return alternatives.stream()
        .anyMatch(
            alternative ->
                CHOICES.stream().anyMatch(alternative::has) || alternative.allowsMoreProperties());
  }

  boolean allowsMoreProperties() {
    Node more = get("additionalProperties");
    return more.isObject() || more.isTrue();
  }

  /** What two alternatives' schemas for one property have in common. */
  private static List<Node> either(List<Node> left, List<Node> right) {
    Node first = left.get(0);
    if (left.size() == 1
        && right.size() == 1
        && Objects.equals(first.value(), right.get(0).value())) {
      return left;
    }
    Set<String> types = of(left).types();
    boolean shared = types.equals(of(right).types()) && !types.contains("array");
    return List.of(first.withValue(shared ? Map.of("type", List.copyOf(types)) : Map.of()));
  }
}
