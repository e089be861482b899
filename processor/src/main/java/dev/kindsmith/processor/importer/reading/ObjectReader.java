package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.importer.shape.BadInput;
import dev.kindsmith.processor.importer.shape.Corrections;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.Options;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import dev.kindsmith.processor.model.ResourceBasics;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads roots, and all that they reach, into shapes. */
public final class ObjectReader {
  /** Twenty times the largest CRDs. Only schemas that multiply through references get near it. */
  private static final int MOST_SHAPES = 200_000;

  /** Far past any real schema, and well within a compiler's stack. */
  private static final int MOST_NESTING = 256;

  /** Lists and maps within each other, which a compiler's own stack must also get through. */
  private static final int MOST_COLLECTIONS = 64;

  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
  private static final ValueType ANY_JSON = ValueType.of(ValueKind.JSON);
  private static final List<String> RESOURCE_FIELDS =
      ResourceBasics.LEADING_FIELDS.stream().map(FieldSchema::wireName).toList();

  private final Definitions definitions;
  private final Options options;
  private final Problems problems;
  private final Map<String, ObjectSchema> shapes = new LinkedHashMap<>();
  private final Map<SchemaPath, ValueType> rootTypes = new HashMap<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private final IdentityHashMap<Object, SchemaPath> entered = new IdentityHashMap<>();
  private int ids;

  public ObjectReader(Definitions definitions, Options options, Problems problems) {
    this.definitions = definitions;
    this.options = options;
    this.problems = problems;
  }

  /** The shapes by id. One without a name comes before the shape that holds it. */
  public Map<String, ObjectSchema> read(List<Root> roots) {
    roots.forEach(this::typeOf);
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
    return shapes;
  }

  /** A definition that is not an object, such as a list, is an alias for its type. */
  private ValueType typeOf(Root root) {
    // A chain of aliases is read from its far end, so that its length costs no stack. An alias
    // that mentions itself finds the entry that is made here.
    Deque<Root> chain = new ArrayDeque<>();
    Optional<Root> next = Optional.of(root);
    while (next.isPresent() && rootTypes.putIfAbsent(next.get().path(), ANY_JSON) == null) {
      Root alias = next.get();
      chain.push(alias);
      next = problems.attempt(() -> aliased(alias), Optional.empty());
    }
    for (Root link : chain) {
      rootTypes.put(link.path(), problems.attempt(() -> readRoot(link), ANY_JSON));
    }
    return Objects.requireNonNull(rootTypes.get(root.path()));
  }

  /** The definition that the root is just another name for. */
  private Optional<Root> aliased(Root root) {
    Node reference = root.isResource() ? null : SchemaNode.of(List.of(root.schema())).reference();
    String name = reference == null ? null : Definitions.nameIn(reference);
    return reference == null || name == null || Corrections.runtimeType(name) != null
        ? Optional.empty()
        : Optional.of(definitions.root(reference));
  }

  private ValueType readRoot(Root root) {
    SchemaNode schema = SchemaNode.of(List.of(root.schema()));
    if (!root.isResource()
        && (schema.reference() != null || !isClass(schema.expand(definitions), root.path()))) {
      return type(List.of(root.schema()), root.path(), root, false);
    }
    if (root.isResource() && !Set.of("object").containsAll(schema.expand(definitions).types())) {
      throw schema.get("type").mustBe("object");
    }
    Facets facets = Constraints.of(schema, ValueKind.STRUCT).with(root.facets());
    if (Corrections.isBuiltIn(root.path().definition())) {
      facets = facets.with(Facet.BUILT_IN, "true");
    }
    String id = newId(root.schema());
    boolean open =
        root.isResource() && root.dialect() == Dialect.OPENAPI && !schema.has("properties");
    Facets all = facets.with(structure(schema, root, open));
    Map<String, List<Node>> properties = schema.properties();
    Set<String> required = schema.required();
    // The fields wait, so that definitions may refer to each other in cycles and in long chains.
    pending.add(
        () -> addShape(id, root.path(), all, fields(properties, required, all, root.path(), root)));
    return ValueType.struct(id);
  }

  private static boolean isClass(SchemaNode schema, SchemaPath path) {
    return schema.types().equals(Set.of("object"))
        && !isGenericResource(schema)
        && (!schema.properties().isEmpty()
            || schema.is("x-kubernetes-embedded-resource")
            || (path.steps().isEmpty() && Corrections.isEmptyStruct(path.definition())));
  }

  private static boolean isGenericResource(SchemaNode schema) {
    return schema.is("x-kubernetes-embedded-resource")
        && schema.is(PRESERVE_UNKNOWN)
        && RESOURCE_FIELDS.containsAll(schema.properties().keySet());
  }

  /**
   * @param open whether an enclosing list keeps its items' unknown fields
   */
  private ValueType type(List<Node> nodes, SchemaPath path, Root root, boolean open) {
    Object identity = nodes.get(0).value();
    if (identity instanceof Map<?, ?> && entered.put(identity, path) != null) {
      // A schema that extends the definition it is in would never end.
      return ANY_JSON;
    }
    try {
      if (entered.size() > MOST_NESTING) {
        throw new BadInput(ImportMessage.TOO_DEEP, nodes.get(0).place(), MOST_NESTING);
      }
      SchemaNode schema = SchemaNode.of(nodes);
      Node reference = schema.reference();
      String name = reference == null ? null : Definitions.nameIn(reference);
      ValueType type;
      if (reference != null && name != null) {
        ValueType builtIn = Corrections.runtimeType(name);
        type = builtIn != null ? builtIn : typeOf(definitions.root(reference));
        type = reusing(type, path);
        if (type.kind() == ValueKind.STRUCT
            && "granular".equals(schema.get("x-kubernetes-map-type").value())) {
          type = flagged(type, Facet.GRANULAR);
        }
      } else {
        type = inline(schema.expand(definitions), path, root, open);
      }
      if (Stream.iterate(type, Objects::nonNull, ValueType::element).count() > MOST_COLLECTIONS) {
        throw new BadInput(ImportMessage.TOO_DEEP, nodes.get(0).place(), MOST_COLLECTIONS);
      }
      return type.with(Constraints.of(schema, type.kind()));
    } finally {
      entered.remove(identity);
    }
  }

  private ValueType inline(SchemaNode schema, SchemaPath path, Root root, boolean open) {
    ValueKind scalar = ScalarKinds.kindOf(schema);
    if (scalar != null) {
      return reusing(ValueType.of(scalar), path);
    }
    if (root.dialect() == Dialect.CRD && LooseValues.isTypeless(schema)) {
      return reusing(ANY_JSON.with(LooseValues.typeless(schema)), path);
    }
    Set<String> types = schema.types();
    if (types.equals(Set.of("array"))) {
      return list(schema, path, root, open || schema.is(PRESERVE_UNKNOWN));
    }
    if (isClass(schema, path)) {
      // Other facets stay with the field, so that more schemas can share the class.
      Facets structure = structure(schema, root, open);
      Facets description =
          Facets.NONE.with(
              Facet.DESCRIPTION, Constraints.of(schema, ValueKind.STRUCT).all(Facet.DESCRIPTION));
      String id = newId(schema.layers().get(0));
      addShape(
          id,
          path,
          structure.with(description),
          fields(schema.properties(), schema.required(), structure, path, root));
      return ValueType.struct(id).with(structure);
    }
    if (isGenericResource(schema)) {
      return reusing(ValueType.of(ValueKind.GENERIC_RESOURCE), path);
    }
    if (types.equals(Set.of("object"))) {
      Node values = schema.get("additionalProperties");
      if (schema.allowsMoreProperties()) {
        boolean any = !values.isObject() || values.entries().isEmpty();
        return ValueType.mapOf(
            any ? reusing(ANY_JSON, path) : type(List.of(values), path, root, false));
      }
      Facets kept = open ? Facets.NONE : LooseValues.keptFields(schema, root);
      return reusing(ANY_JSON.with(kept.with(Facet.JSON_TYPE, "object")), path);
    }
    if (root.dialect() == Dialect.CRD && types.isEmpty() && !schema.is(PRESERVE_UNKNOWN)) {
      Node node = schema.layers().get(0);
      throw new BadInput(ImportMessage.NO_TYPE, node.place(), path.dotted());
    }
    return reusing(ANY_JSON, path);
  }

  private ValueType list(SchemaNode schema, SchemaPath path, Root root, boolean open) {
    Node items = schema.get("items");
    if (root.dialect() != Dialect.CRD && !items.isObject()) {
      return ValueType.listOf(reusing(ANY_JSON, path));
    }
    ValueType element = type(List.of(items.required()), path, root, open);
    if (root.dialect() == Dialect.CRD) {
      Set<String> properties = items.get("properties").entries().keySet();
      Node keys = schema.get("x-kubernetes-list-map-keys");
      for (String key : keys.names()) {
        if (!properties.contains(key)) {
          problems.add(
              ImportMessage.UNKNOWN_LIST_KEY,
              keys.place(),
              key,
              ImportMessage.suggestion(key, properties));
        }
      }
    }
    return ValueType.listOf(element);
  }

  /** The facets that change which fields an object has. */
  private static Facets structure(SchemaNode schema, Root root, boolean open) {
    Facets facets = Facets.NONE;
    if (open
        || root.dialect() == Dialect.UNPRUNED_CRD
        || schema.is(PRESERVE_UNKNOWN)
        || schema.allowsMoreProperties()
        || schema.hasOpenAlternative()) {
      facets = facets.with(Facet.PRESERVE_UNKNOWN);
    }
    return schema.is("x-kubernetes-embedded-resource")
        ? facets.with(Facet.EMBEDDED_RESOURCE)
        : facets;
  }

  private List<FieldSchema> fields(
      Map<String, List<Node>> properties,
      Set<String> required,
      Facets owner,
      SchemaPath path,
      Root root) {
    boolean resource = owner.has(Facet.KIND);
    Map<String, FieldSchema> fields = new LinkedHashMap<>();
    if (resource || owner.has(Facet.EMBEDDED_RESOURCE)) {
      for (FieldSchema field : ResourceBasics.LEADING_FIELDS) {
        boolean demanded = !resource && field.type().kind() == ValueKind.STRING;
        fields.put(
            field.wireName(),
            demanded ? field.withType(flagged(field.type(), Facet.REQUIRED)) : field);
      }
    }
    properties.forEach(
        (name, nodes) -> {
          FieldSchema leading = fields.get(name);
          if (leading != null && name.equals("metadata")) {
            fields.put(name, problems.attempt(() -> restricted(leading, nodes.get(0)), leading));
          } else if (leading == null || !resource) {
            SchemaPath child = path.child(name);
            ValueType type =
                problems.attempt(() -> property(nodes, properties.keySet(), child, root), ANY_JSON);
            if ((leading != null || required.contains(name)) && !isDefaulted(type, root)) {
              type = flagged(type, Facet.REQUIRED);
            }
            if (resource && name.equals("status") && root.readOnlyStatus()) {
              type = flagged(type, Facet.READ_ONLY);
            }
            if (Corrections.isSensitive(child) || type.leaf().has(Facet.SENSITIVE)) {
              type = flagged(type, Facet.SENSITIVE);
            }
            fields.put(name, new FieldSchema(name, name, type));
          }
        });
    return List.copyOf(fields.values());
  }

  private ValueType property(List<Node> nodes, Set<String> siblings, SchemaPath path, Root root) {
    if (path.steps().get(path.steps().size() - 1).equals("metadata")) {
      SchemaNode schema = SchemaNode.of(nodes);
      if (schema.types().equals(Set.of("object"))
          && schema.reference() == null
          && !schema.is(PRESERVE_UNKNOWN)
          && !schema.allowsMoreProperties()
          && (root.dialect() == Dialect.CRD || schema.has("properties"))
          && Corrections.isTemplateMetadata(schema.properties().keySet(), siblings)) {
        return reusing(ValueType.struct(TypeNames.OBJECT_META.id()), path)
            .with(Constraints.of(schema, ValueKind.STRUCT))
            .with(
                Corrections.isWholeMetadata(schema.properties().keySet())
                    ? Facets.NONE
                    : LooseValues.keptFields(schema, root));
      }
    }
    return type(nodes, path, root, false);
  }

  /** A CRD may restrict its objects' names, though their metadata is still an ObjectMeta. */
  private static FieldSchema restricted(FieldSchema metadata, Node schema) {
    Map<String, Object> limits = new LinkedHashMap<>();
    for (String name : List.of("name", "generateName")) {
      Map<String, @Nullable Object> keywords = new LinkedHashMap<>();
      schema
          .get("properties")
          .get(name)
          .entries()
          .forEach((keyword, node) -> keywords.put(keyword, node.value()));
      keywords.keySet().retainAll(Set.of("enum", "format", "maxLength", "minLength", "pattern"));
      if (!keywords.isEmpty()) {
        limits.put(name, keywords);
      }
    }
    if (limits.isEmpty()) {
      return metadata;
    }
    String json = JsonText.write(Map.of("allOf", List.of(Map.of("properties", limits))));
    return metadata.withType(metadata.type().with(Facets.NONE.with(Facet.COMBINATORS, json)));
  }

  /** A server fills in defaults before it checks what is required, so senders may omit these. */
  private static boolean isDefaulted(ValueType type, Root root) {
    String json = type.facets().get(Facet.DEFAULT);
    return json != null && (root.dialect() != Dialect.OPENAPI || !Corrections.isZeroValue(json));
  }

  private ValueType reusing(ValueType type, SchemaPath path) {
    if (type.element() != null) {
      return new ValueType(type.kind(), reusing(type.element(), path), null, type.facets());
    }
    return Objects.requireNonNullElse(options.reused(path, type.kind()), type);
  }

  private static ValueType flagged(ValueType type, Facet flag) {
    return type.with(Facets.NONE.with(flag));
  }

  private String newId(Node schema) {
    if (ids == MOST_SHAPES) {
      throw new BadInput(ImportMessage.TOO_LARGE, schema.place(), MOST_SHAPES);
    }
    return "#" + ids++;
  }

  private void addShape(String id, SchemaPath path, Facets facets, List<FieldSchema> fields) {
    TypeSchema schema = new TypeSchema(facets, fields);
    shapes.put(id, new ObjectSchema(id, path, schema, options.choices(path, schema)));
  }
}
