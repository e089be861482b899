package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A model, with the models that it reaches found through a catalog and remembered. */
public final class CatalogType extends ObjectType {
  private final TypeModel model;
  private final TypeCatalog catalog;
  private final Map<String, CatalogType> reached;

  private CatalogType(TypeModel model, TypeCatalog catalog, Map<String, CatalogType> reached) {
    this.model = model;
    this.catalog = catalog;
    this.reached = reached;
  }

  /** Starts at a model, which the catalog need not have yet. */
  public static CatalogType of(TypeModel model, TypeCatalog catalog) {
    CatalogType type = new CatalogType(model, catalog, new HashMap<>());
    type.reached.put(model.names().id(), type);
    return type;
  }

  /** What the type's classes are called. */
  public TypeNames names() {
    return model.names();
  }

  @Override
  public TypeSchema schema() {
    return model.schema();
  }

  @Override
  public String name() {
    return names().stem();
  }

  @Override
  public String className() {
    return names().id();
  }

  @Override
  public @Nullable CatalogType resolve(ValueType type) {
    if (type.kind() != ValueKind.STRUCT) {
      return null;
    }
    String id = type.requireTarget();
    if (!reached.containsKey(id)) {
      catalog
          .find(id)
          .ifPresent(found -> reached.put(id, new CatalogType(found, catalog, reached)));
    }
    return reached.get(id);
  }

  /** The first type that this one reaches and the catalog lacks, if any. */
  public Optional<String> firstMissing() {
    Set<CatalogType> seen = new HashSet<>(Set.of(this));
    Deque<CatalogType> queue = new ArrayDeque<>(seen);
    while (!queue.isEmpty()) {
      for (FieldSchema field : queue.remove().schema().fields()) {
        ValueType leaf = field.type().leaf();
        if (leaf.kind() == ValueKind.STRUCT && !leaf.has(Facet.FREE_FORM)) {
          CatalogType next = resolve(leaf);
          if (next == null) {
            return Optional.of(leaf.requireTarget());
          } else if (seen.add(next)) {
            queue.add(next);
          }
        }
      }
    }
    return Optional.empty();
  }
}
