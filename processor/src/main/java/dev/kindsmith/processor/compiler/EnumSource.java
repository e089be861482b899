package dev.kindsmith.processor.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Works out, from an enum's source, the text that one of its methods or fields gives for a
 * constant. It follows literals and constants through the constructor, {@code name()}, and changes
 * of case or of characters. For anything else it gives no answer, rather than a guess.
 */
final class EnumSource {
  /** Ends a method that calls itself. */
  private static final int MOST_CALLS = 20;

  private final ClassTree tree;
  private final String constantName;
  private final NewClassTree creation;

  /** The fields whose values are known, by name. */
  private final Map<String, @Nullable String> fields = new HashMap<>();

  private int calls;

  private EnumSource(ClassTree tree, TypeElement type, String constantName, NewClassTree creation) {
    this.tree = tree;
    this.constantName = constantName;
    this.creation = creation;
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (field.getConstantValue() instanceof String text) {
        fields.put(field.getSimpleName().toString(), text);
      }
    }
  }

  /** As {@link #evaluate}, for an enum in a source file. */
  static Map<String, String> evaluateInFile(Path file, TypeElement type, Element member)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null,
                  files,
                  ignored -> {},
                  List.of("-proc:none"),
                  null,
                  files.getJavaFileObjects(file));
      return evaluate(find(task.parse().iterator().next().getTypeDecls(), type), type, member);
    }
  }

  /** The member's text for each constant, by the constant's name; none if one is not known. */
  static Map<String, String> evaluate(@Nullable ClassTree tree, TypeElement type, Element member) {
    if (tree == null) {
      return Map.of();
    }
    Map<String, String> texts = new LinkedHashMap<>();
    for (Tree each : tree.getMembers()) {
      // Only a constant can make an instance of its enum.
      if (each instanceof VariableTree constant
          && constant.getInitializer() instanceof NewClassTree creation
          && tree.getSimpleName().contentEquals(creation.getIdentifier().toString())) {
        String text =
            new EnumSource(tree, type, constant.getName().toString(), creation).valueOf(member);
        if (text == null) {
          return Map.of();
        }
        texts.put(constant.getName().toString(), text);
      }
    }
    return texts;
  }

  private static @Nullable ClassTree find(List<? extends Tree> topLevel, TypeElement type) {
    List<? extends Tree> siblings = topLevel;
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      ClassTree enclosing = find(topLevel, outer);
      siblings = enclosing == null ? List.of() : enclosing.getMembers();
    }
    return siblings.stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .filter(each -> type.getSimpleName().contentEquals(each.getSimpleName()))
        .findFirst()
        .orElse(null);
  }

  private @Nullable String valueOf(Element member) {
    construct();
    String name = member.getSimpleName().toString();
    return member.getKind() == ElementKind.METHOD ? call(name) : fields.get(name);
  }

  /** Runs the constructor for as long as it does nothing but assign. */
  private void construct() {
    List<MethodTree> candidates = methods(tree, "<init>", creation.getArguments().size());
    if (candidates.size() != 1) {
      return;
    }
    Map<String, @Nullable String> parameters = new HashMap<>();
    for (int i = 0; i < creation.getArguments().size(); i++) {
      parameters.put(
          candidates.get(0).getParameters().get(i).getName().toString(),
          text(creation.getArguments().get(i), Map.of()));
    }
    for (StatementTree statement : candidates.get(0).getBody().getStatements()) {
      if (!(statement instanceof ExpressionStatementTree simple
          && simple.getExpression() instanceof AssignmentTree assignment)) {
        return;
      }
      String target = assignment.getVariable().toString();
      String field = target.replaceFirst("^this\\.", "");
      String value = text(assignment.getExpression(), parameters);
      if (parameters.containsKey(target)) {
        parameters.put(target, value);
      } else if (isAssignedOnlyHere(field)) {
        fields.put(field, value);
      }
    }
  }

  private boolean isAssignedOnlyHere(String field) {
    Pattern assignment = Pattern.compile("\\b" + Pattern.quote(field) + " \\+?= ");
    return tree.getMembers().stream()
        .anyMatch(
            each ->
                each instanceof VariableTree variable
                    && variable.getName().contentEquals(field)
                    && (variable.getModifiers().getFlags().contains(Modifier.FINAL)
                        || assignment.matcher(tree.toString()).results().count() == 1));
  }

  private static List<MethodTree> methods(@Nullable ClassTree owner, String name, int parameters) {
    return (owner == null ? List.<Tree>of() : owner.getMembers())
        .stream()
            .filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast)
            .filter(
                method ->
                    method.getName().contentEquals(name)
                        && method.getParameters().size() == parameters)
            .toList();
  }

  /** The result of one of the constant's own methods, which its body may override. */
  private @Nullable String call(String name) {
    MethodTree method =
        Stream.concat(
                methods(creation.getClassBody(), name, 0).stream(), methods(tree, name, 0).stream())
            .findFirst()
            .orElse(null);
    if (method == null) {
      return name.equals("name") || name.equals("toString") ? constantName : null;
    }
    return calls++ < MOST_CALLS
            && method.getBody() != null
            && method.getBody().getStatements().size() == 1
            && method.getBody().getStatements().get(0) instanceof ReturnTree result
        ? text(result.getExpression(), Map.of())
        : null;
  }

  private @Nullable String text(ExpressionTree expression, Map<String, @Nullable String> locals) {
    if (expression instanceof LiteralTree literal) {
      return literal.getValue() instanceof String text ? text : null;
    } else if (expression instanceof IdentifierTree identifier) {
      String name = identifier.getName().toString();
      return locals.containsKey(name) ? locals.get(name) : fields.get(name);
    } else if (expression instanceof MemberSelectTree select && isOwn(select.getExpression())) {
      return fields.get(select.getIdentifier().toString());
    } else if (expression instanceof ParenthesizedTree inner) {
      return text(inner.getExpression(), locals);
    } else if (expression instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      String left = text(sum.getLeftOperand(), locals);
      String right = text(sum.getRightOperand(), locals);
      return left == null || right == null ? null : left + right;
    }
    return expression instanceof MethodInvocationTree invocation
        ? invoke(invocation, locals)
        : null;
  }

  private boolean isOwn(ExpressionTree qualifier) {
    return qualifier.toString().equals("this")
        || tree.getSimpleName().contentEquals(qualifier.toString());
  }

  private @Nullable String invoke(
      MethodInvocationTree invocation, Map<String, @Nullable String> locals) {
    List<? extends ExpressionTree> arguments = invocation.getArguments();
    if (!(invocation.getMethodSelect() instanceof MemberSelectTree select)) {
      return arguments.isEmpty() ? call(invocation.getMethodSelect().toString()) : null;
    }
    String method = select.getIdentifier().toString();
    if (isOwn(select.getExpression())) {
      return arguments.isEmpty() ? call(method) : null;
    }
    String text = text(select.getExpression(), locals);
    if (text == null) {
      return null;
    } else if (method.equals("replace")
        && arguments.size() == 2
        && arguments.get(0) instanceof LiteralTree from
        && arguments.get(1) instanceof LiteralTree to) {
      return text.replace(String.valueOf(from.getValue()), String.valueOf(to.getValue()));
    }
    boolean hasUsualLocale =
        arguments.stream()
            .allMatch(locale -> locale.toString().matches("(.*\\.)?(ROOT|ENGLISH|US)"));
    return switch (hasUsualLocale ? method : "") {
      case "toLowerCase" -> text.toLowerCase(Locale.ROOT);
      case "toUpperCase" -> text.toUpperCase(Locale.ROOT);
      default -> null;
    };
  }
}
