package dev.kindsmith.processor.importer.reading;

/** The rules that a schema is written under. */
enum Dialect {
  /** A structural schema, in which every value has a type. */
  CRD,
  /** A CRD from before structural schemas, whose server keeps unknown fields everywhere. */
  UNPRUNED_CRD,
  OPENAPI
}
