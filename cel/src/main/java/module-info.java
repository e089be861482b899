/** Makes {@code Validation} run CEL rules. It has no API, and is found as a service. */
module dev.kindsmith.cel {
  requires dev.kindsmith.common;
  // Guava's cache and protobuf, which are inside this jar, report through it.
  requires java.logging;

  provides dev.kindsmith.common.admit.RuleEngine with
      dev.kindsmith.cel.CelEngine;
}
