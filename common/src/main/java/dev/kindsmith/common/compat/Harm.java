package dev.kindsmith.common.compat;

/** Whom a breaking change hurts, and the safe way to the same end. */
public enum Harm {
  VALUE_LOST(
      "Stored objects lose what they hold there, and clients can no longer set it",
      "Keep it and deprecate it, or drop it in a new version with a conversion"),
  RETYPED(
      "Stored objects keep the old type, so applies to them fail, and clients that send it are refused",
      "Add a field with another name, or change the type in a new version with a conversion"),
  WIDENED(
      "Clients may now read values of a type that they cannot hold",
      "Add a field with another name, or change the type in a new version with a conversion"),
  UNREADABLE(
      "Stored objects may hold a value there that the class cannot read",
      "Add a field with another name, or check that the class reads every stored object"),
  REQUIRED(
      "Stored objects that lack it refuse changes to the fields beside it, and clients that omit it are refused",
      "Make it optional or give it a default, or require it in a new version"),
  TIGHTER(
      "Clients that send what was allowed are refused, and stored objects may no longer be valid",
      "Keep the old limit, or tighten it in a new version"),
  RULE(
      "Clients that send what was allowed may be refused, and so may changes to stored objects that break the rule",
      "Keep the old rules, or add it in a new version"),
  DEFAULT(
      "Clients that omit it get another value than before, as may stored objects that lack it",
      "Keep the old default, or change it in a new version"),
  MERGING(
      "Clients that apply it now keep, remove or conflict with other writers' entries differently",
      "Keep the old markers, or change them in a new version"),
  IDENTITY(
      "Stored objects stay behind in the installed CRD, which cannot be changed so, and clients do not find them",
      "Keep it, or publish a second kind and move the objects"),
  NAME("Clients that use it find nothing, or another thing", "Keep it"),
  UNSERVED("Clients that use it get 404", "Deprecate it and keep serving it until they have moved"),
  STORED_VERSION(
      "Stored objects may be in it, so a server refuses the new CRD",
      "Keep it in versions until every object is rewritten and it is out of the CRD's status.storedVersions"),
  STATUS_SPLIT(
      "Clients that write the status with the rest of the object have it ignored",
      "Set @CrdVersion(statusSubresource = false), and turn it on in a new version"),
  UNCONVERTED(
      "Stored objects lose the fields that another version lacks, and clients see them unconverted",
      "Give @K8sCrd a conversion");

  private final String victims;
  private final String safeWay;

  Harm(String victims, String safeWay) {
    this.victims = victims;
    this.safeWay = safeWay;
  }

  /** Two sentences. */
  public String explanation() {
    return victims + ". " + safeWay + ".";
  }
}
