package dev.kindsmith.internal.json;

import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are read and written. */
final class TypePlan {
  final Shape shape;
  final FieldPlan[] fields;

  /** Tells types apart in a hash, and is the same in every run. */
  final int nameHash;

  /** The field that came first last time. Races only cost a hash lookup. */
  @Nullable FieldPlan likelyFirst;

  private TypePlan(Shape shape) {
    this.shape = shape;
    this.nameHash = shape.type().getName().hashCode();
    FieldPlan[] plans = new FieldPlan[shape.fields.length];
    for (int i = 0; i < plans.length; i++) {
      plans[i] = new FieldPlan(shape.fields[i]);
    }
    this.fields = plans;
  }

  /** Threads that race may each make a plan, and any of them will do. */
  static TypePlan of(Shape shape) {
    if (shape.attachment instanceof TypePlan known) {
      return known;
    }
    TypePlan plan = new TypePlan(shape);
    shape.attachment = plan;
    return plan;
  }

  /** The plan for the field with this wire name, or null if the class has none. */
  @Nullable FieldPlan field(String wireName) {
    Field field = shape.field(wireName);
    return field == null ? null : fields[field.index()];
  }
}
