/** Internal: what the processor and the runtime both need. */
// The runtime is compiled after this module, and re2j has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.kindsmith.common {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires org.yaml.snakeyaml;
  requires re2j;

  exports dev.kindsmith.common.schema to
      dev.kindsmith;
  exports dev.kindsmith.common.text to
      dev.kindsmith;
  exports dev.kindsmith.common.validation to
      dev.kindsmith;
  exports dev.kindsmith.common.yaml to
      dev.kindsmith;
}
