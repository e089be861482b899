package dev.kindsmith.processor.crd;

import dev.kindsmith.processor.model.Message;

/** The messages about a CRD's baseline, and about versions that differ. */
enum CompatMessage implements Message {
  BREAKING(
      "Breaking",
      "Compared with the baseline, %s %s. %s To break it knowingly, add %s to acceptBreaking."),
  BAD_BASELINE("Baseline", "The baseline \"%s\" cannot be used. %s"),
  NO_BASELINE("Baseline", "acceptBreaking needs a baseline. Name the released CRD, or remove it."),
  NOTHING_ACCEPTED("Baseline", "The entry \"%s\" of acceptBreaking matches no breaking change. %s"),
  UNCONVERTED(
      "Conversion",
      "%s is served and %s is stored, but their schemas differ at %s. With no conversion a server changes only apiVersion, and drops each field that the other version lacks. Give @K8sCrd a conversion, or make the schemas the same.");

  private final String tag;
  private final String pattern;

  CompatMessage(String tag, String pattern) {
    this.tag = tag;
    this.pattern = pattern;
  }

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public String pattern() {
    return pattern;
  }

  @Override
  public boolean isWarning() {
    return this == UNCONVERTED;
  }
}
