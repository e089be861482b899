package dev.kindsmith.cel.cost;

import dev.cel.common.ast.CelExpr;
import dev.cel.common.values.NullValue;
import dev.cel.runtime.CelEvaluationListener;
import dev.cel.runtime.ConcatenatedListView;
import dev.kindsmith.cel.value.Runaway;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds up the cost of one run of an expression, and stops it at a limit. */
public final class Meter implements CelEvaluationListener {
  private final PriceList prices;
  private final long limit;
  private final @Nullable Object[] values;
  private long spent;
  private long built;
  private int lastId = -1;

  public Meter(PriceList prices, long limit) {
    this.prices = prices;
    this.limit = limit;
    this.values = prices.literals.clone();
  }

  public long spent() {
    return spent;
  }

  @Override
  public void callback(CelExpr expr, Object value) {
    int id = (int) expr.id();
    // The planner reports has() twice.
    if (id == lastId) {
      return;
    }
    lastId = id;
    values[id] = value;
    spent += prices.fixed[id];
    PriceList.Call call = prices.calls[id];
    if (call != null) {
      spent = Tariff.plus(spent, call.charge().of(valueOf(call.first()), valueOf(call.second())));
    }
    if (spent > limit) {
      throw new Runaway();
    }
    if (isNew(expr, value)) {
      built += CallCharges.size(value);
      Runaway.unlessRoomFor(built);
    }
  }

  private Object valueOf(int id) {
    return Objects.requireNonNullElse(values[id], NullValue.NULL_VALUE);
  }

  /** Joining lists and formatting cost next to nothing, however much they build. */
  private static boolean isNew(CelExpr expr, Object value) {
    if (!(value instanceof String || value instanceof List<?>)
        || value instanceof ConcatenatedListView<?>) {
      return false;
    }
    return switch (expr.callOrDefault().function()) {
      case "_+_", "format", "replace" -> true;
      default -> false;
    };
  }
}
