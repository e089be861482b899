/** Internal: what the processor and the runtime both need. */
@SuppressWarnings("module") // The runtime is compiled after this module.
module dev.kindsmith.common {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;

  exports dev.kindsmith.common.compat to
      dev.kindsmith;
  exports dev.kindsmith.common.schema to
      dev.kindsmith.fabric8,
      dev.kindsmith.cel,
      dev.kindsmith,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.common.diff to
      dev.kindsmith;
  exports dev.kindsmith.common.classfile to
      dev.kindsmith;
  exports dev.kindsmith.common.apply to
      dev.kindsmith.josdk,
      dev.kindsmith,
      dev.kindsmith.testing;
  exports dev.kindsmith.common.builtin to
      dev.kindsmith,
      dev.kindsmith.testing;
  exports dev.kindsmith.common.text to
      dev.kindsmith.josdk,
      dev.kindsmith,
      dev.kindsmith.cel;
  exports dev.kindsmith.common.admit to
      dev.kindsmith,
      dev.kindsmith.cel,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.common.value to
      dev.kindsmith.fabric8,
      dev.kindsmith.josdk,
      dev.kindsmith,
      dev.kindsmith.cel,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.common.yaml to
      dev.kindsmith,
      dev.kindsmith.testing;

  uses dev.kindsmith.common.admit.RuleEngine;
}
