package dev.kindsmith.cel.cost;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import org.jspecify.annotations.Nullable;

/**
 * What the estimate knows about a subexpression.
 *
 * @param cost the most that evaluating it costs
 * @param size null if not known
 * @param contents for a list or a map that the rule builds, the sizes inside it
 */
record Operand(
    CelExpr expr,
    CelType type,
    long cost,
    Trail trail,
    @Nullable Extent size,
    @Nullable Contents contents) {
  /** The sizes of a container's keys and of its values. */
  record Contents(Extent keys, Extent values) {
    static @Nullable Contents either(@Nullable Contents one, @Nullable Contents other) {
      return one == null || other == null
          ? null
          : new Contents(one.keys.or(other.keys), one.values.or(other.values));
    }
  }

  Extent extent() {
    return size == null ? Extent.UNKNOWN : size;
  }

  long most() {
    return extent().most();
  }

  /** The value of an integer literal, or else the fallback. */
  long literalOr(long fallback) {
    boolean isInteger = expr.constantOrDefault().getKind() == CelConstant.Kind.INT64_VALUE;
    return !isInteger
        ? fallback
        : expr.constant().int64Value() < 0 ? Long.MAX_VALUE : expr.constant().int64Value();
  }
}
