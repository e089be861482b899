package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** What a server sends when it has no object to return, most often for an error. */
@K8sOutput(constructor = false)
@K8sPatch
interface StatusDef {
  /** {@code v1}. */
  Optional<String> apiVersion();

  /** {@code Status}. */
  Optional<String> kind();

  /** May hold a token with which to go on after a list has expired. */
  Optional<ListMetaDef> metadata();

  /** {@code Success} or {@code Failure}. */
  Optional<String> status();

  /** What happened, for people. */
  Optional<String> message();

  /** What happened, for programs, such as {@code NotFound}. */
  Optional<String> reason();

  /** The object concerned, and the separate causes. */
  Optional<StatusDetailsDef> details();

  /** The HTTP status code. */
  Optional<Integer> code();
}
