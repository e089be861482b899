package dev.kindsmith.cel.compile;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.CelEvaluationException;
import dev.kindsmith.cel.cost.PriceList;
import dev.kindsmith.cel.library.Interpolation;
import dev.kindsmith.cel.library.RuleLibrary;
import dev.kindsmith.common.admit.Re2;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** What a server checks in an expression once its types fit: the literals. */
final class Literals {
  private final CelAbstractSyntaxTree ast;

  private Literals(CelAbstractSyntaxTree ast) {
    this.ast = ast;
  }

  static List<Mistake> check(CelAbstractSyntaxTree checked) {
    Literals literals = new Literals(checked);
    return CelNavigableAst.fromAst(checked)
        .getRoot()
        .allNodes()
        .flatMap(node -> literals.check(node).stream())
        .toList();
  }

  private Optional<Mistake> check(CelNavigableExpr node) {
    CelExpr expr = node.expr();
    return switch (node.getKind()) {
      case CALL -> checkCall(expr);
      case LIST -> isInFormat(node) ? Optional.empty() : checkList(expr.list());
      case MAP -> isInFormat(node) ? Optional.empty() : checkMap(expr.map().entries());
      default -> Optional.empty();
    };
  }

  private Optional<Mistake> checkCall(CelExpr expr) {
    CelExpr.CelCall call = expr.call();
    return switch (call.function()) {
      case "matches", "find", "findAll" -> {
        CelExpr pattern = call.args().get(call.target().isPresent() ? 0 : 1);
        yield text(pattern)
            .map(Re2::problemWith)
            .map(problem -> Mistake.at(ast, pattern, "RE2 refuses the pattern: " + problem));
      }
      case "format" ->
          call.target()
              .flatMap(Literals::text)
              .filter(template -> call.args().get(0).getKind() == CelExpr.ExprKind.Kind.LIST)
              .map(
                  template ->
                      Interpolation.problemWith(
                          template,
                          call.args().get(0).list().elements().stream().map(this::typeOf).toList()))
              .map(problem -> Mistake.at(ast, expr, problem));
      default -> PriceList.isFolded(expr) ? checkConversion(expr) : Optional.empty();
    };
  }

  private Optional<Mistake> checkConversion(CelExpr expr) {
    try {
      RuleLibrary.plan(
              CelAbstractSyntaxTree.newCheckedAst(
                  expr, ast.getSource(), ast.getReferenceMap(), ast.getTypeMap()))
          .eval();
      return Optional.empty();
    } catch (CelEvaluationException e) {
      String function = expr.call().function();
      String example =
          switch (function) {
            case "duration" -> ", such as '1h30m'; the largest unit is h";
            case "timestamp" -> ", such as '2030-01-31T12:00:00Z'";
            default -> "";
          };
      return Optional.of(
          Mistake.at(ast, expr.call().args().get(0), "this is no valid " + function + example));
    }
  }

  private Optional<Mistake> checkList(CelExpr.CelList list) {
    return checkAlike(list.elements(), index -> list.optionalIndices().contains(index));
  }

  private Optional<Mistake> checkMap(List<CelExpr.CelMap.Entry> entries) {
    return checkAlike(entries.stream().map(CelExpr.CelMap.Entry::key).toList(), index -> false)
        .or(
            () ->
                checkAlike(
                    entries.stream().map(CelExpr.CelMap.Entry::value).toList(),
                    index -> entries.get(index).optionalEntry()));
  }

  private Optional<Mistake> checkAlike(List<CelExpr> items, IntPredicate isOptional) {
    String expected = null;
    for (int i = 0; i < items.size(); i++) {
      CelType type = typeOf(items.get(i));
      String found =
          CelTypes.format(
              isOptional.test(i) && type instanceof OptionalType ? type.parameters().get(0) : type);
      if (expected != null && !expected.equals(found)) {
        String problem =
            "a literal holds one type, but this is " + found + " and the first is " + expected;
        return Optional.of(Mistake.at(ast, items.get(i), problem + "; wrap each in dyn()"));
      }
      expected = found;
    }
    return Optional.empty();
  }

  private static boolean isInFormat(CelNavigableExpr node) {
    return node.parent()
        .filter(
            parent ->
                parent.expr().callOrDefault().function().equals("format") || isInFormat(parent))
        .isPresent();
  }

  private static Optional<String> text(CelExpr expr) {
    return Optional.of(expr.constantOrDefault())
        .filter(constant -> constant.getKind() == CelConstant.Kind.STRING_VALUE)
        .map(CelConstant::stringValue);
  }

  private CelType typeOf(CelExpr expr) {
    return ast.getType(expr.id()).orElse(SimpleType.DYN);
  }
}
