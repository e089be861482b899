package dev.kindsmith.processor.crd;

import dev.kindsmith.processor.model.Message;

/** The messages about a CRD's baseline, and about versions that differ. */
final class CompatMessage {
  static final Message BREAKING =
      Message.error(
          "Breaking",
          "Compared with the baseline, %s. %s To break it knowingly, add %s to acceptBreaking.");
  static final Message BAD_BASELINE =
      Message.error("Baseline", "The baseline \"%s\" cannot be used. %s");
  static final Message NO_BASELINE =
      Message.error(
          "Baseline", "acceptBreaking needs a baseline. Name the released CRD, or remove it.");
  static final Message NOTHING_ACCEPTED =
      Message.error(
          "Baseline", "The entry \"%s\" of acceptBreaking matches no breaking change. %s");
  static final Message UNCONVERTED =
      Message.error(
          "Conversion",
          "%s is served and %s is stored, but their schemas differ at %s. With no conversion a server changes only apiVersion, and drops each field that the other version lacks. Give @K8sCrd a conversion, make the schemas the same, or stop serving %1$s with @CrdVersion(served = false).");

  private CompatMessage() {}
}
