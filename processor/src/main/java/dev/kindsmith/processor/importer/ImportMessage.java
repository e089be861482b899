package dev.kindsmith.processor.importer;

import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.model.Message;
import java.util.Collection;

/** The errors that an import can give. Those about a file start with its name and line. */
public enum ImportMessage implements Message {
  NO_FILES("ImportFile", "@K8sImport names no file. Write @K8sImport(\"crds/widget.yaml\")."),
  NOT_FOUND(
      "ImportFile",
      "Cannot find \"%s\". Tried: %s. Put it in one of those places, or name its root folder with"
          + " -Akindsmith.importRoot."),
  URL(
      "ImportFile",
      "\"%s\" is a URL, and a build should not depend on one. Save the file under src/main/resources and name it there."),
  UNREADABLE("ImportFile", "Cannot read %s: %s"),
  NOTHING_TO_IMPORT(
      "ImportEmpty", "%s holds no CustomResourceDefinition and no OpenAPI definition."),
  SYNTAX("ImportSyntax", "%s: %s"),
  MISSING("ImportSchema", "%s: %s is missing."),
  WRONG_VALUE("ImportSchema", "%s: %s must be %s, but is %s."),
  NO_TYPE(
      "ImportSchema",
      "%s: %s has no type. Give it one, or write x-kubernetes-preserve-unknown-fields: true for"
          + " any JSON."),
  UNKNOWN_LIST_KEY("ImportSchema", "%s: the list key \"%s\" is not a property of the items.%s"),
  UNKNOWN_REFERENCE("ImportReference", "%s: no imported file defines \"%s\".%s"),
  DEFINED_TWICE(
      "ImportDuplicate", "%s: %s is defined differently at %s. Import only one of the two."),
  TOO_LARGE(
      "ImportLimit",
      "%s: the import has more than %d object schemas. Limit it with kinds = {...}."),
  TOO_DEEP(
      "ImportLimit",
      "%s: schemas nest more than %d deep here. Give an inner object a definition of its own, or make it free-form."),
  NOT_IN_URL(
      "ImportSchema",
      "%s: %s is %s, which would change the URL of every request. Use letters, digits, dashes and dots, as in a DNS name."),
  UNKNOWN_EDITION(
      "ImportOption",
      "There is no edition %d. Write edition = 2, or 1 for the names of Kindsmith 1.0."),
  REUSE_FROM_NEEDS_EDITION(
      "ImportOption", "reuseFrom needs edition = 2. In edition 1, name each path in reuse."),
  REUSE_FROM_UNSUPPORTED(
      "ImportReuse",
      "reuseFrom cannot offer %s. Name a generated output class or a declaration that has a Patch class."),
  UNMATCHED_OPTION("ImportOption", "%s has \"%s\", which names no %s in this import.%s"),
  REPEATED_OPTION("ImportOption", "%s has \"%s\" twice. Remove one."),
  ILLEGAL_NAME("ImportOption", "%s cannot rename \"%s\" to \"%s\", which is not %s."),
  NAME_TAKEN("ImportName", "Both %s and %s would be called %s. Give one another name with %s."),
  UNRESOLVED(
      "ImportUnresolved",
      "@K8sImport names a class or a constant that never appeared. A class that this import generates cannot be reused in it."),
  REUSE_MISMATCH("ImportReuse", "reuse cannot put %s at \"%s\", where the schema has %s."),
  REUSE_UNSUPPORTED(
      "ImportReuse",
      "reuse cannot put %s at \"%s\". Name a generated class or a declaration that has a Patch"
          + " class, or a value class such as JsonValue.");

  private final String tag;
  private final String pattern;

  ImportMessage(String tag, String pattern) {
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

  /** A sentence that offers the nearest candidate, or nothing when none is close. */
  static String suggestion(String name, Collection<String> candidates) {
    String nearest = Spelling.nearest(name, candidates);
    return nearest == null ? "" : " Did you mean \"" + nearest + "\"?";
  }
}
