package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.text.NameSyntax;
import java.net.URI;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats behind {@code format.named} and {@code format.dns1123Label()}. */
public enum NamedFormat implements LibraryValue {
  DNS_LABEL("dns1123Label", 30),
  DNS_LABEL_PREFIX("dns1123LabelPrefix", 30),
  DNS_SUBDOMAIN("dns1123Subdomain", 60),
  DNS_SUBDOMAIN_PREFIX("dns1123SubdomainPrefix", 60),
  LETTER_LABEL("dns1035Label", 30),
  LETTER_LABEL_PREFIX("dns1035LabelPrefix", 30),
  QUALIFIED_NAME("qualifiedName", 60),
  LABEL_VALUE("labelValue", 40),
  URI("uri", 1103),
  UUID("uuid", 70),
  BYTE("byte", 84),
  DATE("date", 72),
  DATE_TIME("datetime", 72);

  public static final CelType TYPE = OpaqueType.create("kubernetes.NamedFormat");

  private final String celName;
  private final int patternLength;

  NamedFormat(String celName, int patternLength) {
    this.celName = celName;
    this.patternLength = patternLength;
  }

  public static Optional<NamedFormat> named(String name) {
    return Stream.of(values()).filter(format -> format.celName.equals(name)).findFirst();
  }

  public String celName() {
    return celName;
  }

  /** A server charges for a check as for matching a pattern of this length. */
  public int patternLength() {
    return patternLength;
  }

  /** What is wrong with the text, or null. */
  public @Nullable String problemWith(String text) {
    return switch (this) {
      case DNS_LABEL -> NameSyntax.LABEL.problemWith(text);
      case DNS_LABEL_PREFIX -> NameSyntax.LABEL.problemWithPrefix(text);
      case DNS_SUBDOMAIN -> NameSyntax.SUBDOMAIN.problemWith(text);
      case DNS_SUBDOMAIN_PREFIX -> NameSyntax.SUBDOMAIN.problemWithPrefix(text);
      case LETTER_LABEL -> NameSyntax.LETTER_LABEL.problemWith(text);
      case LETTER_LABEL_PREFIX -> NameSyntax.LETTER_LABEL.problemWithPrefix(text);
      case QUALIFIED_NAME -> LabelSyntax.keyProblem(text);
      case LABEL_VALUE -> LabelSyntax.valueProblem(text);
      case URI, UUID, BYTE, DATE, DATE_TIME ->
          Formats.accepts(celName, text) ? null : "must be in the format " + celName;
    };
  }

  @Override
  public CelType type() {
    return TYPE;
  }
}
