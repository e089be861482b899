package dev.kindsmith.cel.compile;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelSource;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.ast.CelExpr;

/**
 * Why a server would refuse an expression, with the cure where one is known.
 *
 * @param line from 1
 * @param column from 1, in code points
 */
public record Mistake(int line, int column, String message) {
  static Mistake at(CelSourceLocation location, String message) {
    return new Mistake(
        Math.max(1, location.getLine()), Math.max(0, location.getColumn()) + 1, message);
  }

  static Mistake at(CelAbstractSyntaxTree ast, CelExpr expr, String message) {
    CelSource source = ast.getSource();
    int offset = source.getPositionsMap().getOrDefault(expr.id(), 0);
    return at(source.getOffsetLocation(offset).orElse(CelSourceLocation.NONE), message);
  }
}
