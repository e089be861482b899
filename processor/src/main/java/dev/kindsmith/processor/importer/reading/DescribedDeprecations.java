package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CRD has no keyword for a deprecated field, so authors say it in the description. */
public final class DescribedDeprecations {
  private static final int LONGEST_REASON = 300;

  /** The description begins with the word, or a line does as Go's convention has it. */
  private static final Pattern NOTICE =
      Pattern.compile("(?:\\A(?i:deprecated)|(?m:^)(?:Deprecated|DEPRECATED)(?=:))([:.!]\\s*)?");

  private DescribedDeprecations() {}

  /** Marks the fields, and a kind or definition itself. A nested class is not its field. */
  public static ObjectSchema mark(ObjectSchema shape) {
    TypeSchema schema = shape.schema();
    return shape.with(
        new TypeSchema(
            shape.isNamed()
                ? schema.facets().with(notice(schema.facets(), shape.path().root()))
                : schema.facets(),
            schema.fields().stream()
                .map(f -> f.withType(f.type().with(notice(f.type().facets(), f.wireName()))))
                .toList()));
  }

  private static Facets notice(Facets facets, String name) {
    String text = facets.get(Facet.DESCRIPTION);
    Matcher notice = NOTICE.matcher(text == null || facets.has(Facet.DEPRECATED) ? "" : text);
    if (text == null || !notice.find()) {
      return Facets.NONE;
    }
    boolean isLabel = notice.group(1) != null;
    // Go's comments begin with their field's name, as in "Deprecated says whether this API is."
    if (!isLabel && name.equalsIgnoreCase("deprecated")) {
      return Facets.NONE;
    }
    String reason =
        text.substring(isLabel ? notice.end() : notice.start())
            .split("\n\n", 2)[0]
            .replaceAll("\\s+", " ");
    // The reason is stored in the field table. A long one is still there in the description.
    return Facets.NONE.with(Facet.DEPRECATED, reason.length() > LONGEST_REASON ? "" : reason);
  }
}
