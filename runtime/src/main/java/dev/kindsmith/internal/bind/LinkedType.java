package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import java.util.IdentityHashMap;
import java.util.Objects;

/** A generated class as the constraint checker sees it. */
public final class LinkedType implements ObjectType {
  private static final ClassValue<LinkedType> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected LinkedType computeValue(Class<?> type) {
          return new LinkedType(Shape.of(type));
        }
      };

  private final TypeSchema schema;
  private final IdentityHashMap<ValueType, Type> leaves = new IdentityHashMap<>();

  private LinkedType(Shape shape) {
    schema = shape.schema();
    for (Field field : shape.fields()) {
      Type leaf = field.type();
      while (leaf.kind().isCollection()) {
        leaf = leaf.element();
      }
      leaves.put(schema.fields().get(field.index()).type().leaf(), leaf);
    }
  }

  /** The type of a generated class of any variant. */
  public static LinkedType of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  @Override
  public TypeSchema schema() {
    return schema;
  }

  @Override
  public ObjectType resolve(ValueType type) {
    return of(Objects.requireNonNull(leaves.get(type)).shape().type());
  }
}
