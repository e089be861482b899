package dev.kindsmith.cel.cost;

import com.google.common.collect.ImmutableList;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelReference;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.types.CelKind;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Meter} charges as each node of an expression gives its value. A call is charged
 * when its operands are known and before it runs, so one that the budget cannot bear never starts.
 */
public final class PriceList {
  private static final Set<String> CONVERSIONS =
      Set.of(
          "bool",
          "bytes",
          "double",
          "duration",
          "dyn",
          "int",
          "string",
          "timestamp",
          "type",
          "uint");

  /** A call whose charge depends on the values of two nodes. */
  record Call(CallCharges.Charge charge, int first, int second) {}

  private final CelAbstractSyntaxTree ast;

  // Each is indexed by a node's id.
  final long[] fixed;
  final @Nullable Call[] calls;
  final @Nullable Object[] literals;

  public PriceList(CelAbstractSyntaxTree checked) {
    ast = checked;
    int count = Math.toIntExact(CelNavigableAst.fromAst(checked).getRoot().maxId()) + 1;
    fixed = new long[count];
    calls = new Call[count];
    literals = new Object[count];
    price(checked.getExpr(), false);
  }

  /** Whether a server works the value out once, when it compiles the rule. */
  public static boolean isFolded(CelExpr expr) {
    return switch (expr.getKind()) {
      case CONSTANT -> true;
      case LIST -> expr.list().elements().stream().allMatch(PriceList::isFolded);
      case MAP ->
          expr.map().entries().stream()
              .allMatch(entry -> isFolded(entry.key()) && isFolded(entry.value()));
      case CALL ->
          CONVERSIONS.contains(expr.call().function())
              && expr.call().args().size() == 1
              && isFolded(expr.call().args().get(0));
      default -> false;
    };
  }

  /**
   * @param startIsFree whether the variable that a path starts with costs nothing here, as in a
   *     branch of {@code ?:} or between brackets
   */
  private void price(CelExpr expr, boolean startIsFree) {
    int id = (int) expr.id();
    if (expr.getKind() == CelExpr.ExprKind.Kind.CONSTANT) {
      literals[id] =
          expr.constant().getKind() == CelConstant.Kind.STRING_VALUE
              ? expr.constant().stringValue()
              : null;
    } else if (isPath(expr)) {
      // The planner fuses a path, and reports only its last step.
      fixed[id] += pricePath(expr) - (startIsFree && !expr.selectOrDefault().testOnly() ? 1 : 0);
    } else if (!isFolded(expr)) {
      priceParts(expr, id);
    }
  }

  private void priceParts(CelExpr expr, int id) {
    switch (expr.getKind()) {
      case LIST -> {
        fixed[id] += Tariff.NEW_LIST;
        expr.list().elements().forEach(item -> price(item, false));
      }
      case MAP -> {
        fixed[id] += Tariff.NEW_MAP;
        for (CelExpr.CelMap.Entry entry : expr.map().entries()) {
          price(entry.key(), false);
          price(entry.value(), false);
        }
      }
      case COMPREHENSION -> {
        CelExpr.CelComprehension loop = expr.comprehension();
        List.of(
                loop.iterRange(),
                loop.accuInit(),
                loop.loopCondition(),
                loop.loopStep(),
                loop.result())
            .forEach(part -> price(part, false));
      }
      case CALL -> priceCall(expr, id);
      default -> {}
    }
  }

  private boolean isPath(CelExpr expr) {
    return switch (expr.getKind()) {
      case IDENT -> ast.getType(expr.id()).filter(type -> type.kind() == CelKind.TYPE).isEmpty();
      case SELECT -> true;
      case CALL -> Set.of("_[_]", "_[?_]", "_?._").contains(expr.call().function());
      default -> false;
    };
  }

  /** One for the start, whether that is a variable or is computed, and one for each step. */
  private long pricePath(CelExpr expr) {
    if (expr.getKind() == CelExpr.ExprKind.Kind.SELECT) {
      return pricePath(expr.select().operand()) + (expr.select().testOnly() ? 0 : 1);
    } else if (expr.getKind() == CelExpr.ExprKind.Kind.CALL && isPath(expr)) {
      price(expr.call().args().get(1), true);
      return pricePath(expr.call().args().get(0)) + 1;
    } else if (expr.getKind() != CelExpr.ExprKind.Kind.IDENT) {
      price(expr, false);
    }
    return 1;
  }

  private void priceCall(CelExpr expr, int id) {
    String function = expr.call().function();
    List<CelExpr> operands = Tariff.operands(expr.call());
    for (int i = 0; i < operands.size(); i++) {
      price(operands.get(i), function.equals("_?_:_") && i > 0);
    }
    if (Set.of("_&&_", "_||_", "_?_:_", "or", "orValue").contains(function)
        || isLookUp(function, operands)) {
      return;
    }
    List<String> overloads =
        ast.getReference(id).map(CelReference::overloadIds).orElse(ImmutableList.of());
    CallCharges.Charge charge =
        CallCharges.of(function, overloads.size() == 1 ? overloads.get(0) : "", operands.size());
    if (charge == null) {
      fixed[id]++;
      return;
    }
    // The planner never evaluates the literal pattern of matches(), so the target is the last.
    CelExpr second = operands.get(Math.min(1, operands.size() - 1));
    CelExpr last = literals[(int) second.id()] == null ? second : operands.get(0);
    calls[(int) last.id()] = new Call(charge, (int) operands.get(0).id(), (int) second.id());
  }

  /** A server turns {@code x in ['a', 'b']} into a set, and looks in that for nothing. */
  private static boolean isLookUp(String function, List<CelExpr> operands) {
    return function.equals("@in")
        && operands.get(1).getKind() == CelExpr.ExprKind.Kind.LIST
        && operands.get(1).list().elements().stream()
            .allMatch(item -> item.getKind() == CelExpr.ExprKind.Kind.CONSTANT);
  }
}
