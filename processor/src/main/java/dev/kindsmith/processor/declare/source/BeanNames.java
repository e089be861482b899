package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.model.ReservedNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;

/** The field that a getter stands for, as {@code image} for {@code getImage()}. */
public final class BeanNames {
  private static final Pattern GETTER = Pattern.compile("(get|is)(\\p{Lu}.*)");

  /** An acronym, perhaps plural, ends where the next word starts: CA in CABundle, IPs in IPs. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("\\p{Lu}+(?=s(?!\\p{Ll})|v\\d|[^\\p{Ll}]|$)|\\p{Lu}");

  private BeanNames() {}

  /** The field's name, if the method has the form of a getter. */
  public static Optional<String> property(Accessor accessor) {
    Matcher getter = GETTER.matcher(accessor.name());
    if (!getter.matches() || (getter.group(1).equals("is") && !isBoolean(accessor.type()))) {
      return Optional.empty();
    }
    return Optional.of(decapitalized(getter.group(2)));
  }

  /** The accessor's name for a property. {@code getDefault()} cannot become {@code default()}. */
  public static String accessorFor(String property) {
    return ReservedNames.isAccessor(property, /* onResource= */ false) ? property + "_" : property;
  }

  /**
   * Whether a type's fields are written as getters: all of them are, and one at least starts with
   * {@code get}. Kubernetes has real fields such as {@code isCA}, so that form alone says nothing.
   *
   * @param hasWireName which fields say their JSON name themselves, and so cannot be misread
   */
  public static boolean areUsedBy(List<Accessor> fields, Predicate<Accessor> hasWireName)
      throws Refusal {
    List<Accessor> getters =
        fields.stream()
            .filter(field -> field.name().startsWith("get") && property(field).isPresent())
            .toList();
    Accessor plain =
        getters.isEmpty()
            ? null
            : fields.stream().filter(field -> property(field).isEmpty()).findFirst().orElse(null);
    for (Accessor getter : getters) {
      if (plain != null && !hasWireName.test(getter)) {
        throw new Refusal(
            DeclareMessage.MIXED_NAMES.at(
                getter.origin(), getter.name(), plain.name(), property(getter).orElseThrow()));
      }
    }
    return !getters.isEmpty() && plain == null;
  }

  /** A class's name as a field's: {@code HTTPGet} gives {@code httpGet}. */
  public static String decapitalized(String name) {
    Matcher word = FIRST_WORD.matcher(name);
    return word.lookingAt()
        ? word.group().toLowerCase(Locale.ROOT) + name.substring(word.end())
        : name;
  }

  private static boolean isBoolean(ScopedType type) {
    return type.kind() == TypeKind.BOOLEAN
        || type.qualifiedName().equals("java.lang.Boolean")
        || (type.qualifiedName().equals("java.util.Optional")
            && type.arguments().stream().anyMatch(BeanNames::isBoolean));
  }
}
