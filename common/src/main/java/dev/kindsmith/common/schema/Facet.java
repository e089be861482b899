package dev.kindsmith.common.schema;

/**
 * One fact about a type or a value. Each token is part of the stored format: add new ones, and
 * never change or reuse one. A facet is a flag unless its comment names a value.
 */
public enum Facet {
  /** On a resource: its API group, which may be empty. */
  GROUP("group"),
  /** On a resource: its version within the group. */
  VERSION("version"),
  /** On a resource: its kind. Having one is what makes a type a resource. */
  KIND("kind"),
  /** On a resource: its name in URLs. */
  PLURAL("plural"),
  CLUSTER_SCOPED("clusterScoped"),

  REQUIRED("required"),
  /** A list or map whose accessor gives an Optional, rather than reading as empty. */
  OPTIONAL("optional"),
  READ_ONLY("readOnly"),
  SENSITIVE("sensitive"),
  NULLABLE("nullable"),
  /** Fields that the schema does not list are expected here, and a server keeps them. */
  PRESERVE_UNKNOWN("preserveUnknown"),
  /** An object with its own apiVersion, kind and metadata. */
  EMBEDDED_RESOURCE("embedded"),
  /** On free-form JSON: the one JSON type that it may have, such as {@code object}. */
  JSON_TYPE("jsonType"),

  /** An apply replaces the list, map or object whole. Lists with no facet are treated alike. */
  ATOMIC("atomic"),
  /** An apply merges the list by value. */
  LIST_SET("set"),
  /** Repeated: the wire names by which an apply matches list items. */
  LIST_KEY("key"),
  /** A strategic merge patch merges the list: by {@link #MERGE_KEY}, or else by value. */
  MERGE("merge"),
  /** The wire name by which a strategic merge patch matches list items. */
  MERGE_KEY("mergeKey"),
  RETAIN_KEYS("retainKeys"),
  /** A strategic merge patch replaces the object whole. */
  REPLACE("replace"),

  /** Repeated: an allowed value. Bare text for strings and Java enums, JSON for other kinds. */
  ENUM("enum"),
  /** Repeated: the name of the Java constant for each {@link #ENUM} value, in the same order. */
  ENUM_CONSTANT("constant"),
  /** The server's default, as JSON. */
  DEFAULT("default"),
  /** An OpenAPI format that the value's kind does not already imply. */
  FORMAT("format"),
  /** A decimal number. */
  MINIMUM("min"),
  /** A decimal number. */
  MAXIMUM("max"),
  EXCLUSIVE_MINIMUM("exclusiveMin"),
  EXCLUSIVE_MAXIMUM("exclusiveMax"),
  /** A decimal number. */
  MULTIPLE_OF("multipleOf"),
  /** The fewest characters, items or properties. */
  MIN_SIZE("minSize"),
  /** The most characters, items or properties. */
  MAX_SIZE("maxSize"),
  /** A regular expression in RE2's syntax. */
  PATTERN("pattern"),
  /** Repeated: one entry of {@code x-kubernetes-validations}, as JSON. */
  RULE("rule"),
  /** The value is marked {@code @Immutable}, with this message. See {@link RemovalGuard}. */
  IMMUTABLE("immutable"),
  /** The schema's oneOf, anyOf, allOf and not that only restrict values, as one JSON object. */
  COMBINATORS("combinators"),
  /**
   * Repeated: the only keys that a server keeps here, where the class can hold more. One empty
   * value means that it keeps none.
   */
  KEPT_FIELDS("kept"),
  /** On free-form JSON: what a schema with no type still says about the value, as JSON Schema. */
  TYPELESS("typeless"),
  /** On a struct: a CRD does not describe its fields, so a server keeps them unchecked. */
  FREE_FORM("freeForm"),
  /** On a struct: it is a part of an object, held in the Patch class. See {@link Partials}. */
  PARTIAL("partial"),

  /** On a resource: it is the version that a CRD stores. */
  STORAGE_VERSION("storage"),
  /** On a resource: how a CRD serves this version, as JSON. */
  CRD_VERSION("crdVersion"),
  /** On a resource, repeated: one printer column, as JSON. */
  PRINTER_COLUMN("column"),

  /**
   * Plain text, with code in backticks or fences, and a blank line between paragraphs. Not in
   * tables.
   */
  DESCRIPTION("description"),
  /** The reason for a deprecation, which may be empty. */
  DEPRECATED("deprecated"),
  /** The version in which something was deprecated. */
  DEPRECATED_SINCE("since"),
  /** What is deprecated is going to be removed. */
  FOR_REMOVAL("forRemoval"),
  /** On a field: an apply merges the object by its fields, although its type is {@link #ATOMIC}. */
  GRANULAR("granular"),
  /** On a type: {@code true} if it is Kubernetes' own, and {@code false} if it is a CRD's. */
  BUILT_IN("builtIn"),
  /**
   * On a resource: what its CRD or its imported file says about serving it, as JSON. See {@link
   * Serving}.
   */
  SERVING("serving"),
  /**
   * On a ready-made kind: its Kubernetes minor, such as {@code 1.34}. Its fields have {@link
   * #FILLED} wherever that applies.
   */
  MINOR("minor"),
  /** What a server's own code fills in for a field inside an atomic value, as JSON. */
  FILLED("filled"),
  /** On a type: the URL of its page in upstream's reference. Not in tables. */
  REFERENCE("reference"),
  /**
   * On a ready-made field that an earlier minor required and this one does not, or the reverse. Its
   * accessor keeps the earlier return type and no builder demands it, so compiled code still runs.
   */
  REQUIREDNESS_CHANGED("requirednessChanged"),
  /**
   * On a reused struct: a table of the fields that the CRD has otherwise. See {@link SchemaCopy}.
   */
  COPY("copy"),
  /** On a reused struct, repeated: a field of the class that the CRD does not have. */
  LACKS("lacks"),
  /** On a type: the name of the {@code InputList} of the files that it was compiled from. */
  INPUTS("inputs"),
  /** The {@link JavaForm} that was declared, where it is not the kind's usual class. */
  JAVA_FORM("java"),
  /** On a field: its accessor gives null, and no Optional, when it is absent. */
  NULL_IF_ABSENT("orNull"),
  /** On a field: its accessor gives the {@link #DEFAULT} when it is absent. */
  DEFAULT_IF_ABSENT("orDefault"),
  /** On a map whose target is an enum, repeated: the wire text of each key. */
  MAP_KEY("mapKey"),
  /** Repeated: the name of the Java constant for each {@link #MAP_KEY}, in the same order. */
  MAP_KEY_CONSTANT("mapKeyConstant"),
  /** On a type: it has one field for each subtype of a sealed interface, and just one is set. */
  UNION("union"),
  /** On the runtime's class for objects of any kind. No generated table has it. */
  ANY_KIND("anyKind");

  final String token;

  Facet(String token) {
    this.token = token;
  }
}
