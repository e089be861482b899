package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.model.Message;
import java.util.Collection;

/** The errors that an import can give. Those about a file start with its name and line. */
public final class ImportMessage {
  public static final Message NO_FILES =
      Message.error(
          "ImportFile", "@K8sImport names no file. Write @K8sImport(\"crds/widget.yaml\").");
  public static final Message NOT_FOUND =
      Message.error(
          "ImportFile",
          "Cannot find \"%s\". Tried: %s. Put it in one of those places, or name its root folder with"
              + " -Akindsmith.importRoot.");
  public static final Message URL =
      Message.error(
          "ImportFile",
          "\"%s\" is a URL, and a build should not depend on one. Save the file under src/main/resources and name it there.");
  public static final Message UNREADABLE = Message.error("ImportFile", "Cannot read %s: %s");
  public static final Message NOTHING_TO_IMPORT =
      Message.error(
          "ImportEmpty", "%s holds no CustomResourceDefinition and no OpenAPI definition.");
  public static final Message SYNTAX = Message.error("ImportSyntax", "%s: %s");
  public static final Message MISSING = Message.error("ImportSchema", "%s: %s is missing.");
  public static final Message WRONG_VALUE =
      Message.error("ImportSchema", "%s: %s must be %s, but is %s.");
  public static final Message UNKNOWN_KEY =
      Message.error("ImportSchema", "%s: a CRD has no %s, so kubectl refuses the file.%s");
  public static final Message REPEATED_KEY =
      Message.error(
          "ImportSyntax",
          "%s:%d: %s is there twice, so one would be lost. Remove one, or put --- between two documents.");
  public static final Message NO_TYPE =
      Message.error(
          "ImportSchema",
          "%s: %s has no type. Give it one, or write x-kubernetes-preserve-unknown-fields: true for"
              + " any JSON.");
  public static final Message UNKNOWN_LIST_KEY =
      Message.error("ImportSchema", "%s: the list key \"%s\" is not a property of the items.%s");
  public static final Message UNKNOWN_REFERENCE =
      Message.error("ImportReference", "%s: no imported file defines \"%s\".%s");
  public static final Message DEFINED_TWICE =
      Message.error(
          "ImportDuplicate", "%s: %s is defined differently at %s. Import only one of the two.");
  public static final Message TOO_LARGE =
      Message.error(
          "ImportLimit",
          "%s: the import has more than %d object schemas. Limit it with kinds = {...}.");
  public static final Message TOO_DEEP =
      Message.error(
          "ImportLimit",
          "%s: schemas nest more than %d deep here. Give an inner object a definition of its own, or make it free-form.");
  public static final Message NOT_IN_URL =
      Message.error(
          "ImportSchema",
          "%s: %s is %s, which would change the URL of every request. Use letters, digits, dashes and dots, as in a DNS name.");

  public static final Message REUSE_FROM_UNSUPPORTED =
      Message.error(
          "ImportReuse",
          "reuseFrom cannot offer %s. Name a generated output class or a declaration that has a Patch class.");
  public static final Message UNMATCHED_OPTION =
      Message.error("ImportOption", "%s has \"%s\", which names no %s in this import.%s");
  public static final Message REPEATED_OPTION =
      Message.error("ImportOption", "%s has \"%s\" twice. Remove one.");
  public static final Message ILLEGAL_NAME =
      Message.error("ImportOption", "%s cannot rename \"%s\" to \"%s\", which is not %s.");
  public static final Message NAME_TAKEN =
      Message.error(
          "ImportName", "Both %s and %s would be called %s. Give one another name with %s.");
  public static final Message UNRESOLVED =
      Message.error(
          "ImportUnresolved",
          "@K8sImport names a class or a constant that never appeared. A class that this import generates cannot be reused in it.");
  public static final Message REUSE_MISMATCH =
      Message.error("ImportReuse", "reuse cannot put %s at \"%s\", where the schema has %s.");
  public static final Message REUSE_UNSUPPORTED =
      Message.error(
          "ImportReuse",
          "reuse cannot put %s at \"%s\". Name a generated class or a declaration that has a Patch"
              + " class, or a value class such as JsonValue.");

  private ImportMessage() {}

  /** A sentence that offers the nearest candidate, or nothing when none is close. */
  public static String suggestion(String name, Collection<String> candidates) {
    String nearest = Spelling.nearest(name, candidates);
    return nearest == null ? "" : " Did you mean \"" + nearest + "\"?";
  }
}
