package dev.kindsmith.processor.importer.sharing;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.SchemaCopy;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts existing classes in the place of the schemas that are plainly copies of them. */
public final class Copies {
  private final Map<String, ObjectSchema> shapes;
  private final CopyComparison comparison;
  private final Map<String, List<TypeModel>> candidatesByField = new HashMap<>();
  private final Map<String, Set<String>> holdingFields = new HashMap<>();

  /**
   * @param standard the runtime's classes that need not be offered, and what they reach
   * @param offered what {@code reuseFrom} names and reaches
   */
  public Copies(
      Map<String, ObjectSchema> shapes, List<TypeModel> standard, List<TypeModel> offered) {
    this.shapes = shapes;
    Map<String, TypeModel> classes = new LinkedHashMap<>();
    standard.forEach(model -> classes.put(model.names().id(), model));
    offered.forEach(model -> classes.put(model.names().id(), model));
    classes.values().removeIf(model -> !model.names().hasPatch());
    comparison = new CopyComparison(shapes, classes);

    Set<String> candidates = new HashSet<>(ImportRequest.STANDARD_CLASSES);
    offered.forEach(model -> candidates.add(model.names().id()));
    for (TypeModel model : classes.values()) {
      for (FieldSchema field : model.schema().fields()) {
        if (candidates.contains(model.names().id())) {
          candidatesByField
              .computeIfAbsent(field.wireName(), unused -> new ArrayList<>())
              .add(model);
        }
        String target = field.type().leaf().target();
        if (target != null) {
          holdingFields.computeIfAbsent(target, unused -> new HashSet<>()).add(field.wireName());
        }
      }
    }
  }

  /** The shapes that are still needed, in their order. Nothing inside a copy is looked at again. */
  public Map<String, ObjectSchema> replace() {
    Deque<ObjectSchema> queue = new ArrayDeque<>();
    for (ObjectSchema shape : shapes.values()) {
      if (shape.isNamed() && original(shape, Facets.NONE, shape.path().root()) == null) {
        queue.add(shape);
      }
    }
    Map<String, ObjectSchema> kept = new HashMap<>();
    while (!queue.isEmpty()) {
      ObjectSchema shape = queue.remove();
      if (!kept.containsKey(shape.id())) {
        List<FieldSchema> fields =
            shape.schema().fields().stream()
                .map(field -> field.withType(replace(field.type(), field.wireName(), queue)))
                .toList();
        kept.put(shape.id(), shape.with(new TypeSchema(shape.schema().facets(), fields)));
      }
    }
    Map<String, ObjectSchema> ordered = new LinkedHashMap<>(shapes);
    ordered.keySet().retainAll(kept.keySet());
    ordered.putAll(kept);
    return ordered;
  }

  private ValueType replace(ValueType type, String field, Deque<ObjectSchema> needed) {
    if (type.element() != null) {
      return new ValueType(
          type.kind(), replace(type.element(), field, needed), null, type.facets());
    }
    ObjectSchema shape = shapes.get(type.target());
    if (shape == null) {
      return type;
    }
    ValueType original =
        original(shape, type.facets(), shape.isNamed() ? shape.path().root() : field);
    if (original == null) {
      needed.add(shape);
      return type;
    }
    Facets own = type.facets();
    for (Facet facet : SchemaCopy.decidedByCopy(own).keys()) {
      own = own.without(facet);
    }
    return original.with(own);
  }

  /** The one class that the shape is plainly a copy of, or null. */
  private @Nullable ValueType original(ObjectSchema shape, Facets ofField, String name) {
    List<FieldSchema> fields = shape.schema().fields();
    ValueType best = null;
    Resemblance closest = null;
    for (TypeModel model :
        candidatesByField.getOrDefault(
            fields.isEmpty() ? null : fields.get(0).wireName(), List.of())) {
      Facets facets = comparison.standIn(shape, ofField, model);
      if (facets == null) {
        continue;
      }
      String id = model.names().id();
      Resemblance found =
          Resemblance.of(shape, name, size(shape), model, holdingFields.getOrDefault(id, Set.of()));
      if (found != null) {
        int order = closest == null ? 1 : Resemblance.ORDER.compare(found, closest);
        if (order >= 0) {
          closest = found;
          best = order == 0 ? null : ValueType.struct(id).with(facets);
        }
      }
    }
    return best;
  }

  /** Its fields, and those of the objects in them. */
  private int size(ObjectSchema shape) {
    int size = shape.schema().fields().size();
    for (String target : shape.targets()) {
      ObjectSchema inner = shapes.get(target);
      size += inner == null ? 0 : inner.schema().fields().size();
    }
    return size;
  }
}
