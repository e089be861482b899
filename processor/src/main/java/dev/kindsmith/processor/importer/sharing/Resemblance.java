package dev.kindsmith.processor.importer.sharing;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.model.TypeModel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evidence that a schema is a copy of a class that fits it, and not a chance lookalike.
 * SecretKeySelector and ConfigMapKeySelector have the same fields, so only words tell them apart.
 *
 * @param sameField whether the offered classes hold the class in a field of the same name
 * @param named how many words of the class's name are in the field's
 * @param lacking how many of the class's fields the schema does not have
 * @param described how many words of the class's name are in the schema's descriptions
 */
record Resemblance(boolean sameField, int named, boolean fullyNamed, int lacking, int described) {
  /** The closer is the greater. */
  static final Comparator<Resemblance> ORDER =
      Comparator.comparing(Resemblance::sameField)
          .thenComparingInt(Resemblance::named)
          .thenComparing(Resemblance::fullyNamed)
          .thenComparingInt(each -> -each.lacking)
          .thenComparingInt(Resemblance::described);

  /** With fewer fields, an RBAC subject would pass for a TypedObjectReference. */
  private static final int UNMISTAKABLE = 5;

  /**
   * The evidence, or null if the shape is too small to tell.
   *
   * @param size how many fields the shape and the objects in its fields have
   * @param holders the names of the fields that hold the class in the offered classes
   */
  static @Nullable Resemblance of(
      ObjectSchema shape, String field, int size, TypeModel model, Set<String> holders) {
    List<String> words =
        NameWords.of(model.names().stem()).stream()
            .filter(word -> !NameWords.areVague(List.of(word)))
            .map(NameWords::lower)
            .toList();
    Set<String> fieldWords =
        Stream.concat(NameWords.of(field).stream(), NameWords.ofItem(field).stream())
            .map(NameWords::lower)
            .collect(Collectors.toSet());
    int named = (int) words.stream().filter(fieldWords::contains).count();
    String text =
        NameWords.lower(
            Stream.concat(
                    Stream.of(shape.schema().facets()),
                    shape.schema().fields().stream().map(each -> each.type().facets()))
                .flatMap(facets -> facets.all(Facet.DESCRIPTION).stream())
                .collect(Collectors.joining(" ")));
    int described = (int) words.stream().filter(text::contains).count();
    int count = shape.schema().fields().size();
    int lacking = model.schema().fields().size() - count;
    boolean isUnmistakable = (lacking == 0 ? size : count) >= UNMISTAKABLE;
    boolean isCalledSo = named > 0 || holders.contains(field);
    boolean isDescribedSo = !words.isEmpty() && text.contains(words.get(0));
    boolean isPlain =
        isUnmistakable
            || (isCalledSo && (count >= 3 || size >= UNMISTAKABLE || (count == 2 && lacking <= 2)))
            || (isDescribedSo && count >= 3 && lacking <= 1);
    return isPlain
        ? new Resemblance(holders.contains(field), named, named == words.size(), lacking, described)
        : null;
  }
}
