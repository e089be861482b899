package dev.kindsmith.processor.declare.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** A user's class with those that enclose it, from the top-level one inwards. */
public record Nesting(List<Element> levels) {
  public static Nesting of(TypeElement type) {
    Deque<Element> levels = new ArrayDeque<>();
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      levels.addFirst(each);
    }
    return new Nesting(List.copyOf(levels));
  }

  public List<String> simpleNames() {
    return levels.stream().map(level -> level.getSimpleName().toString()).toList();
  }

  /** Whether another top-level class can name this one, from the same package or from elsewhere. */
  public boolean isVisible(boolean samePackage) {
    return levels.stream()
        .map(Element::getModifiers)
        .allMatch(
            modifiers ->
                samePackage
                    ? !modifiers.contains(Modifier.PRIVATE)
                    : modifiers.contains(Modifier.PUBLIC));
  }
}
