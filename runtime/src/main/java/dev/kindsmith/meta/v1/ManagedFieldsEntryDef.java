package dev.kindsmith.meta.v1;

import dev.kindsmith.JsonValue;
import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** The fields that one manager owns through one sort of request. */
@K8sOutput(constructor = false)
@K8sPatch
interface ManagedFieldsEntryDef {
  /** The name that the writer gave itself. */
  Optional<String> manager();

  /** {@code Apply} or {@code Update}. */
  Optional<String> operation();

  /** The version in which the fields are named. */
  Optional<String> apiVersion();

  /** When this manager last changed something. */
  Optional<Time> time();

  /** The notation of the field set, which is {@code FieldsV1}. */
  Optional<String> fieldsType();

  /** The owned fields, as a tree. */
  Optional<JsonValue> fieldsV1();

  /** The subresource that was written, such as {@code status}; absent for the object itself. */
  Optional<String> subresource();
}
