package dev.kindsmith.cel.compile;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelVarDecl;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.kindsmith.cel.cost.Estimate;
import dev.kindsmith.cel.library.RuleLibrary;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.text.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A rule or a message expression, checked against its place. It has mistakes, or else a tree. */
public final class Expression {
  public static final String SELF = "self";
  public static final String OLD_SELF = "oldSelf";

  private static final Pattern UNDEFINED = Pattern.compile("undefined field '(.*)'");
  private static final Pattern UNDECLARED = Pattern.compile("undeclared reference to '([^']*)'.*");

  private final RuleType self;
  private final @Nullable CelAbstractSyntaxTree ast;
  private final List<Mistake> mistakes;

  private Expression(RuleType self, @Nullable CelAbstractSyntaxTree ast, List<Mistake> mistakes) {
    this.self = self;
    this.ast = mistakes.isEmpty() ? ast : null;
    this.mistakes = mistakes;
  }

  /** The rule's own expression. The place must be {@linkplain RuleType#isVisible visible}. */
  public static Expression ofRule(RuleType self, CelRule rule) {
    return compile(self, rule.rule(), rule.optionalOldSelf(), SimpleType.BOOL);
  }

  /** The rule's message expression, or null if it has none. */
  public static @Nullable Expression ofMessage(RuleType self, CelRule rule) {
    return rule.messageExpression().isEmpty()
        ? null
        : compile(self, rule.messageExpression(), rule.optionalOldSelf(), SimpleType.STRING);
  }

  private static Expression compile(
      RuleType self, String text, boolean optionalOldSelf, CelType result) {
    SchemaTypes types = new SchemaTypes(text);
    CelType selfType = types.typeOf(self, SELF);
    try {
      CelAbstractSyntaxTree parsed = RuleLibrary.parser().parse(text).getAst();
      CelAbstractSyntaxTree checked =
          RuleLibrary.newChecker()
              .setTypeProvider(types)
              .addVarDeclarations(
                  CelVarDecl.newVarDeclaration(SELF, selfType),
                  CelVarDecl.newVarDeclaration(
                      OLD_SELF, optionalOldSelf ? OptionalType.create(selfType) : selfType))
              .build()
              .check(parsed)
              .getAst();
      if (!checked.getResultType().equals(result)) {
        String problem =
            "it must give a "
                + CelTypes.format(result)
                + ", but gives "
                + CelTypes.format(checked.getResultType());
        return new Expression(self, null, List.of(new Mistake(1, 1, problem)));
      }
      return new Expression(self, checked, Literals.check(checked));
    } catch (CelValidationException e) {
      return new Expression(
          self,
          null,
          e.getErrors().stream()
              .map(
                  issue ->
                      Mistake.at(
                          issue.getSourceLocation(), explain(issue.getMessage(), self, types)))
              .toList());
    }
  }

  private static String explain(String message, RuleType self, SchemaTypes types) {
    Matcher undefined = UNDEFINED.matcher(message);
    Matcher undeclared = UNDECLARED.matcher(message);
    if (undefined.matches()) {
      return message + types.adviceOn(undefined.group(1));
    } else if (!undeclared.matches()) {
      // The library writes an operator as _==_, and its candidates with type variables such as %A0.
      return message
          .replaceFirst("'_([^\\w']+)_'", "'$1'")
          .replaceFirst(" \\(candidates: .*%.*|\\.$", "");
    }
    String name = undeclared.group(1);
    Set<String> known = new TreeSet<>(RuleLibrary.names());
    known.addAll(List.of(SELF, OLD_SELF));
    String meant =
        self.visibleField(name) != null ? SELF + "." + name : Spelling.nearest(name, known);
    String cure = meant == null || meant.equals(name) ? "" : "; did you mean '" + meant + "'?";
    return "undeclared reference to '" + name + "'" + cure;
  }

  /** Why a server would refuse the expression; empty if it compiles. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** The checked tree of an expression that has no mistakes. */
  public CelAbstractSyntaxTree ast() {
    return Objects.requireNonNull(ast);
  }

  public boolean usesOldSelf() {
    return ast().getReferenceMap().values().stream()
        .anyMatch(reference -> reference.name().equals(OLD_SELF));
  }

  /**
   * The calls that a 1.34 server refuses in a new CRD, each with the function's name as its
   * message.
   */
  public List<Mistake> laterFunctions() {
    return CelNavigableAst.fromAst(ast())
        .getRoot()
        .allNodes()
        .map(CelNavigableExpr::expr)
        .filter(expr -> RuleLibrary.isFromLaterMinor(expr.callOrDefault().function()))
        .map(
            expr ->
                Mistake.at(
                    ast(),
                    expr,
                    expr.call().function().startsWith("@") ? "sortBy" : expr.call().function()))
        .toList();
  }

  /**
   * The most that one run can cost.
   *
   * @param bounds the bound on the size at each place, or null for none
   */
  public long estimate(Function<RuleType, @Nullable Long> bounds) {
    return Estimate.of(ast(), self, type -> type.largestSize(bounds.apply(type)));
  }
}
