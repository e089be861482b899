package dev.kindsmith.common.builtin;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The end of a built-in type's field.
 *
 * @param deprecated null if that was long ago, in a minor that upstream does not name
 * @param removed the minor from which the field is gone or does nothing, or null
 * @param replacement the wire name of the field beside it that takes over, or null
 */
public record FieldHistory(
    @Nullable Integer deprecated, @Nullable Integer removed, @Nullable String replacement) {
  /** In place of a field's name: the type itself. */
  public static final String WHOLE_TYPE = "*";

  private static final Map<List<String>, FieldHistory> BY_NAME =
      FactFile.read("field-history.txt").stream()
          .collect(
              Collectors.toMap(
                  row -> List.of(row.word(0), row.word(1)),
                  row -> new FieldHistory(row.minor(2), row.minor(3), row.optional(4))));

  /**
   * The field's history if the minor has deprecated it, or else null.
   *
   * @param type the end of a ready-made class's name, such as {@code core.v1.PodSpec}
   */
  public static @Nullable FieldHistory deprecatedIn(int minor, String type, String field) {
    FieldHistory found = BY_NAME.get(List.of(type, field));
    return found != null && (found.deprecated == null || found.deprecated <= minor) ? found : null;
  }

  /** What a user should know, in sentences. */
  public String advice() {
    return "Kubernetes deprecates it"
        + (deprecated == null ? "" : " in " + Minors.text(deprecated))
        + (removed == null ? "" : ", and from " + Minors.text(removed) + " it does not work")
        + "."
        + (replacement == null ? "" : " Use `" + replacement + "`.");
  }
}
