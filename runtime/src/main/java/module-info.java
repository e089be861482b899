/** What generated classes run on. It brings along every module that they mention. */
@SuppressWarnings("module") // The adapters are compiled after this module.
module dev.kindsmith {
  requires transitive com.fasterxml.jackson.annotation;
  requires transitive dev.kindsmith.annotation;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.databind;
  requires dev.kindsmith.common;

  exports dev.kindsmith;
  exports dev.kindsmith.meta.v1;
  exports dev.kindsmith.spi;
  exports dev.kindsmith.internal to
      com.fasterxml.jackson.databind,
      dev.kindsmith.pulumi;
}
