package dev.kindsmith.internal.json;

import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Shape;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are read and written. */
public final class TypePlan {
  public final Shape shape;
  public final FieldPlan[] fields;

  /** Tells types apart in a hash, and is the same in every run. */
  public final int nameHash;

  /** Whether unknown fields are read as sensitive ones are. */
  public final boolean hidesUnknown;

  /** The field that came first last time. Races only cost a lookup. */
  private @Nullable FieldPlan likelyFirst;

  /** This class's fields by the hash of their names, each at the first free place from there on. */
  private final @Nullable FieldPlan[] byName;

  private TypePlan(Shape shape) {
    this.shape = shape;
    this.nameHash = shape.type().getName().hashCode();
    FieldPlan[] plans = new FieldPlan[shape.fields.length];
    for (int i = 0; i < plans.length; i++) {
      plans[i] = new FieldPlan(shape.fields[i], nameHash);
    }
    this.fields = plans;
    this.hidesUnknown = Secrecy.hidesUnknown(shape);
    this.byName = new FieldPlan[Integer.highestOneBit(plans.length + 1) * 4];
    for (FieldPlan plan : plans) {
      byte[] name = plan.wireName().getBytes(StandardCharsets.UTF_8);
      if (shape.field(plan.wireName()) != null && name.length > 0) {
        int place = place(name, 0, name.length);
        while (byName[place] != null) {
          place = (place + 1) & (byName.length - 1);
        }
        byName[place] = plan;
      }
    }
  }

  /** Threads that race may each make a plan, and any of them will do. */
  public static TypePlan of(Shape shape) {
    if (shape.attachment instanceof TypePlan known) {
      return known;
    }
    TypePlan plan = new TypePlan(shape);
    shape.attachment = plan;
    return plan;
  }

  /** The plan for the field with this wire name, or null if the class has none. */
  public @Nullable FieldPlan field(String wireName) {
    Field field = shape.field(wireName);
    return field == null ? null : fields[field.index()];
  }

  /**
   * The plan for the field whose name is these ASCII bytes, or null. There is at least one byte.
   */
  public @Nullable FieldPlan field(byte[] ascii, int start, int end) {
    for (int place = place(ascii, start, end); ; place = (place + 1) & (byName.length - 1)) {
      FieldPlan plan = byName[place];
      if (plan == null || Ascii.spells(plan.wireName(), ascii, start, end - start)) {
        return plan;
      }
    }
  }

  private int place(byte[] name, int start, int end) {
    int hash =
        (end - start) << 24 ^ name[start] << 16 ^ name[(start + end) >>> 1] << 8 ^ name[end - 1];
    return ((hash * 0x9E3779B9) >>> 12) & (byName.length - 1);
  }

  /** Objects of one type nearly always list their fields in one order, so this is a good guess. */
  public @Nullable FieldPlan likelyAfter(@Nullable FieldPlan previous) {
    return previous == null ? likelyFirst : previous.likelyNext;
  }

  public void noteOrder(@Nullable FieldPlan previous, @Nullable FieldPlan next) {
    if (previous == null) {
      likelyFirst = next;
    } else {
      previous.likelyNext = next;
    }
  }
}
