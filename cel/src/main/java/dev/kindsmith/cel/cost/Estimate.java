package dev.kindsmith.cel.cost;

import com.google.common.collect.ImmutableList;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelReference;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.kindsmith.cel.cost.Operand.Contents;
import dev.kindsmith.cel.value.RuleType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The most that one run of an expression can cost, as a server works it out on installing a CRD.
 */
public final class Estimate {
  /** The variable of the loop that stands for a binding, as in {@code optMap}. */
  private static final String UNUSED = "#unused";

  /**
   * {@code dev.cel} binds the target of {@code optMap} once, where a server writes it out twice.
   */
  private static final String INLINED = "@target";

  private static final Set<CelKind> FIXED_SIZE =
      Set.of(
          CelKind.BOOL,
          CelKind.DOUBLE,
          CelKind.DURATION,
          CelKind.INT,
          CelKind.TIMESTAMP,
          CelKind.UINT);

  private final CelAbstractSyntaxTree ast;
  private final Trail noTrail;
  private Map<String, Variable> variables = Map.of();

  private record Variable(
      long cost, Trail trail, @Nullable Extent size, @Nullable Contents contents) {}

  private Estimate(CelAbstractSyntaxTree ast, Trail noTrail) {
    this.ast = ast;
    this.noTrail = noTrail;
  }

  /**
   * The estimate for an expression on {@code self}.
   *
   * @param sizes the largest size of a value at each place
   */
  public static long of(
      CelAbstractSyntaxTree checked, RuleType self, ToLongFunction<RuleType> sizes) {
    return new Estimate(checked, Trail.none(self, sizes)).visit(checked.getExpr()).cost();
  }

  private Operand visit(CelExpr expr) {
    return switch (expr.getKind()) {
      case CONSTANT -> known(expr, 0, noTrail, Extent.exactly(sizeOf(expr.constant())), null);
      case IDENT -> visitName(expr);
      case SELECT -> visitSelect(expr);
      case CALL -> visitCall(expr);
      case LIST -> visitList(expr);
      case MAP -> visitMap(expr);
      case COMPREHENSION ->
          expr.comprehension().iterVar().equals(UNUSED) ? visitBinding(expr) : visitLoop(expr);
      default -> known(expr, 0, noTrail, null, null);
    };
  }

  /** An operand whose size is the one given, or else its trail's, or else its type's. */
  private Operand known(
      CelExpr expr, long cost, Trail trail, @Nullable Extent given, @Nullable Contents contents) {
    CelType type = ast.getType(expr.id()).orElse(SimpleType.DYN);
    Extent size = given != null ? given : trail.size();
    return new Operand(
        expr,
        type,
        cost,
        trail,
        size == null && hasFixedSize(type) ? Extent.exactly(1) : size,
        contents);
  }

  private static boolean hasFixedSize(CelType type) {
    return type instanceof OptionalType
        ? hasFixedSize(type.parameters().get(0))
        : FIXED_SIZE.contains(type.kind());
  }

  private static long sizeOf(CelConstant constant) {
    return switch (constant.getKind()) {
      case STRING_VALUE -> constant.stringValue().codePoints().count();
      case BYTES_VALUE -> constant.bytesValue().size();
      default -> 1;
    };
  }

  private Operand visitName(CelExpr expr) {
    Variable local = variables.get(expr.ident().name());
    if (local == null) {
      return known(expr, 1, noTrail.field(expr.ident().name()), null, null);
    }
    Operand byTrail = known(expr, local.cost, local.trail, null, local.contents);
    return byTrail.size() != null
        ? byTrail
        : known(expr, local.cost, local.trail, local.size, local.contents);
  }

  private Operand visitSelect(CelExpr expr) {
    Operand from = visit(expr.select().operand());
    if (expr.select().testOnly()) {
      return known(expr, from.cost(), noTrail, null, null);
    }
    boolean charged = from.type().kind() == CelKind.MAP || from.type().kind() == CelKind.STRUCT;
    return known(
        expr,
        Tariff.plus(from.cost(), charged ? 1 : 0),
        from.trail().field(expr.select().field()),
        null,
        null);
  }

  private Operand visitCall(CelExpr expr) {
    String function = expr.call().function();
    List<Operand> operands = new ArrayList<>();
    long cost = 0;
    for (CelExpr operand : Tariff.operands(expr.call())) {
      operands.add(visit(operand));
      cost = Tariff.plus(cost, operands.get(operands.size() - 1).cost());
    }
    List<String> overloads =
        ast.getReference(expr.id()).map(CelReference::overloadIds).orElse(ImmutableList.of());
    switch (function) {
      case "_&&_", "_||_" -> {
        return known(expr, cost, noTrail, null, null);
      }
      case "dyn" -> {
        return known(
            expr,
            Tariff.plus(cost, 1),
            noTrail,
            operands.get(0).size(),
            operands.get(0).contents());
      }
      case "_?_:_" -> {
        Operand yes = operands.get(1);
        Operand no = operands.get(2);
        long dearer = Tariff.plus(operands.get(0).cost(), Math.max(yes.cost(), no.cost()));
        return known(
            expr,
            dearer,
            noTrail,
            yes.extent().or(no.extent()),
            Contents.either(yes.contents(), no.contents()));
      }
      case "_[_]" -> {
        if (overloads.contains("index_list") || overloads.contains("index_map")) {
          Contents inside = operands.get(0).contents();
          return known(
              expr,
              Tariff.plus(cost, 1),
              operands.get(0).trail().element(),
              inside == null ? null : inside.values(),
              null);
        }
      }
      default -> {}
    }
    long dearest = 0;
    Extent size = null;
    for (String overload : overloads) {
      CallEstimates.Quote quote = CallEstimates.quote(function, overload, operands);
      dearest = Math.max(dearest, quote.cost());
      size = quote.size() == null ? size : size == null ? quote.size() : size.or(quote.size());
    }
    Contents joined =
        function.equals("_+_")
            ? Contents.either(operands.get(0).contents(), operands.get(1).contents())
            : null;
    return known(expr, Tariff.plus(cost, dearest), noTrail, size, joined);
  }

  private Operand visitList(CelExpr expr) {
    List<Operand> items = expr.list().elements().stream().map(this::visit).toList();
    Contents contents = new Contents(Extent.exactly(1), span(items));
    return known(
        expr,
        Tariff.plus(Tariff.NEW_LIST, total(items)),
        noTrail,
        Extent.exactly(items.size()),
        contents);
  }

  private Operand visitMap(CelExpr expr) {
    List<Operand> keys = expr.map().entries().stream().map(entry -> visit(entry.key())).toList();
    List<Operand> values =
        expr.map().entries().stream().map(entry -> visit(entry.value())).toList();
    long cost = Tariff.plus(Tariff.NEW_MAP, Tariff.plus(total(keys), total(values)));
    return known(
        expr, cost, noTrail, Extent.exactly(keys.size()), new Contents(span(keys), span(values)));
  }

  private static long total(List<Operand> operands) {
    return operands.stream().mapToLong(Operand::cost).reduce(0, Tariff::plus);
  }

  private static Extent span(List<Operand> operands) {
    return operands.stream().map(Operand::extent).reduce(Extent::or).orElse(Extent.exactly(0));
  }

  private Operand visitBinding(CelExpr expr) {
    CelExpr.CelComprehension binding = expr.comprehension();
    Operand value = visit(binding.accuInit());
    boolean inlined = binding.accuVar().equals(INLINED);
    Variable variable =
        new Variable(inlined ? value.cost() : 1, value.trail(), value.size(), value.contents());
    Operand result = visitWith(Map.of(binding.accuVar(), variable), binding.result());
    long cost =
        inlined
            ? result.cost()
            : Tariff.plus(Tariff.plus(Tariff.NEW_LIST, value.cost()), result.cost());
    return known(expr, cost, noTrail, result.size(), result.contents());
  }

  private Operand visitLoop(CelExpr expr) {
    CelExpr.CelComprehension loop = expr.comprehension();
    Operand range = visit(loop.iterRange());
    Operand start = visit(loop.accuInit());
    Map<String, Variable> bound = new HashMap<>();
    bound.put(loop.accuVar(), new Variable(1, start.trail(), start.size(), start.contents()));
    Operand result = visitWith(bound, loop.result());

    Contents inside = range.contents();
    boolean overList = range.type().kind() == CelKind.LIST;
    Variable key =
        new Variable(1, range.trail().key(), inside == null ? null : inside.keys(), null);
    Variable value =
        new Variable(1, range.trail().element(), inside == null ? null : inside.values(), null);
    bound.put(loop.iterVar(), overList && loop.iterVar2().isEmpty() ? value : key);
    bound.put(loop.iterVar2(), value);
    Operand step = visitWith(bound, loop.loopStep());
    long perItem = Tariff.plus(visitWith(bound, loop.loopCondition()).cost(), step.cost());

    long cost =
        Tariff.plus(total(List.of(range, start, result)), Tariff.times(range.most(), perItem));
    boolean builds = loop.accuInit().getKind() != CelExpr.ExprKind.Kind.CONSTANT;
    return known(
        expr,
        cost,
        noTrail,
        builds ? range.extent() : start.size(),
        builds ? step.contents() : null);
  }

  private Operand visitWith(Map<String, Variable> more, CelExpr expr) {
    Map<String, Variable> outer = variables;
    variables = new HashMap<>(outer);
    variables.putAll(more);
    Operand result = visit(expr);
    variables = outer;
    return result;
  }
}
