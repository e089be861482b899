/** What generated classes run on. It brings along every module that they mention. */
@SuppressWarnings({"module", "requires-automatic"}) // The adapters are compiled later.
module dev.kindsmith {
  requires transitive com.fasterxml.jackson.annotation;
  requires transitive dev.kindsmith.annotation;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.databind;
  requires dev.kindsmith.common;
  requires static spring.boot;
  requires static spring.core;
  requires static tools.jackson.core;
  requires static tools.jackson.databind;

  exports dev.kindsmith;
  exports dev.kindsmith.meta.v1;
  exports dev.kindsmith.operator;
  exports dev.kindsmith.spi;

  // Mappers reach the serializers, and the class behind OpenEnum, by reflection.
  exports dev.kindsmith.internal to
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.internal.bind to
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.internal.databind to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      tools.jackson.databind;
  exports dev.kindsmith.internal.settings to
      spring.beans,
      spring.core;
  exports dev.kindsmith.internal.store to
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.internal.value to
      com.fasterxml.jackson.databind,
      dev.kindsmith.pulumi,
      tools.jackson.databind;
  exports dev.kindsmith.internal.server to
      dev.kindsmith.pulumi,
      dev.kindsmith.testing;
  exports dev.kindsmith.internal.patch to
      dev.kindsmith.testing;
}
