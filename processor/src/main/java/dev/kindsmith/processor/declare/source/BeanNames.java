package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.model.ReservedNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** The field that a getter stands for, as {@code image} for {@code getImage()}. */
public final class BeanNames {
  private static final Pattern GETTER = Pattern.compile("(get|is)(\\p{Lu}.*)");

  /** An acronym, perhaps plural, ends where the next word starts: CA in CABundle, IPs in IPs. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("\\p{Lu}+(?=s(?!\\p{Ll})|v\\d|[^\\p{Ll}]|$)|\\p{Lu}");

  private BeanNames() {}

  /** Whether the type is a declaration that asks for bean names. */
  public static boolean areAskedFor(TypeElement type) {
    return AnnotationView.find(type, "K8sOutput")
        .flatMap(output -> output.value("beanNames", Boolean.class))
        .orElse(false);
  }

  /** The field's name, if the method has the form of a getter. */
  public static Optional<String> property(Accessor accessor) {
    Matcher getter = GETTER.matcher(accessor.name());
    if (!getter.matches() || (getter.group(1).equals("is") && !isBoolean(accessor.type()))) {
      return Optional.empty();
    }
    return Optional.of(
        FIRST_WORD
            .matcher(getter.group(2))
            .replaceFirst(word -> word.group().toLowerCase(Locale.ROOT)));
  }

  /** The accessor's name for a property. {@code getDefault()} cannot become {@code default()}. */
  public static String accessorFor(String property) {
    return ReservedNames.isAccessor(property, /* onResource= */ false) ? property + "_" : property;
  }

  /**
   * The first of a declaration's fields whose name gives it away as a getter. Kubernetes has real
   * fields such as {@code isCA}, so that form counts only if there are several, and no others.
   *
   * @param fields those with no wire name of their own
   */
  public static Optional<Accessor> firstGetter(List<Accessor> fields) {
    List<Accessor> getters = fields.stream().filter(field -> property(field).isPresent()).toList();
    boolean allAreGetters = getters.size() > 1 && getters.size() == fields.size();
    return getters.stream()
        .filter(getter -> allAreGetters || getter.name().startsWith("get"))
        .findFirst();
  }

  private static boolean isBoolean(ScopedType type) {
    return type.kind() == TypeKind.BOOLEAN
        || type.qualifiedName().equals("java.lang.Boolean")
        || (type.qualifiedName().equals("java.util.Optional")
            && type.arguments().stream().anyMatch(BeanNames::isBoolean));
  }
}
