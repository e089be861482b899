package dev.kindsmith.common.apply;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A schema in structured-merge-diff's own language, as a table. */
final class UpstreamSchema extends ObjectType {
  /** A table has no recursive maps, so one is unrolled this far. */
  private static final int DEEPEST = 12;

  private final Map<Object, Object> namedTypes;
  private final List<UpstreamSchema> structs = new ArrayList<>();
  private final TypeSchema schema;

  private UpstreamSchema(Object struct, Map<Object, Object> namedTypes) {
    this.namedTypes = namedTypes;
    List<FieldSchema> fields = new ArrayList<>();
    for (Object field : Trees.array(Trees.at(struct, "fields"))) {
      String name = (String) Trees.at(field, "name");
      ValueType type = typeOf(Trees.at(field, "type"), 0);
      Object given = Trees.at(field, "default");
      Facets facets =
          given == null ? Facets.NONE : Facets.NONE.with(Facet.DEFAULT, JsonText.write(given));
      fields.add(new FieldSchema(name, name, type.with(facets)));
    }
    this.schema = new TypeSchema(facetsOf(struct), fields);
  }

  /** The top of the first type. */
  static SchemaCursor root(Object document) {
    List<Object> types = Trees.array(Trees.at(document, "types"));
    Map<Object, Object> named = new HashMap<>();
    types.forEach(type -> named.put(Trees.at(type, "name"), type));
    return SchemaCursor.root(new UpstreamSchema(Trees.at(types.get(0), "map"), named));
  }

  private ValueType typeOf(Object reference, int depth) {
    Object type = namedTypes.getOrDefault(Trees.at(reference, "namedType"), reference);
    Object list = Trees.at(type, "list");
    Object map = Trees.at(type, "map");
    if (depth > DEEPEST || (list == null && map == null)) {
      return ValueType.of(ValueKind.JSON);
    } else if (list != null) {
      List<String> keys =
          Trees.array(Trees.at(list, "keys")).stream().map(String::valueOf).toList();
      Facets merged =
          keys.isEmpty()
              ? Facets.NONE.with(Facet.LIST_SET)
              : Facets.NONE.with(Facet.LIST_KEY, keys);
      return ValueType.listOf(typeOf(Trees.at(list, "elementType"), depth + 1))
          .with(facetsOf(list).has(Facet.ATOMIC) ? Facets.NONE : merged);
    } else if (Trees.at(map, "fields") == null) {
      return ValueType.mapOf(typeOf(Trees.at(map, "elementType"), depth + 1)).with(facetsOf(map));
    }
    structs.add(new UpstreamSchema(map, namedTypes));
    return ValueType.struct(Integer.toString(structs.size() - 1));
  }

  private static Facets facetsOf(Object type) {
    boolean isAtomic = "atomic".equals(Trees.at(type, "elementRelationship"));
    return isAtomic ? Facets.NONE.with(Facet.ATOMIC) : Facets.NONE;
  }

  @Override
  public TypeSchema schema() {
    return schema;
  }

  @Override
  public String name() {
    return "Upstream";
  }

  @Override
  public String className() {
    return name();
  }

  @Override
  public ObjectType resolve(ValueType type) {
    return structs.get(Integer.parseInt(type.requireTarget()));
  }
}
