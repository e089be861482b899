/** What generated classes run on. It brings along every module that they mention. */
@SuppressWarnings("module") // The adapters are compiled later, and Jackson 3 is no dependency.
module dev.kindsmith {
  requires transitive com.fasterxml.jackson.annotation;
  requires transitive dev.kindsmith.annotation;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.databind;
  requires dev.kindsmith.common;

  exports dev.kindsmith;
  exports dev.kindsmith.meta.v1;
  exports dev.kindsmith.operator;
  exports dev.kindsmith.spi;

  opens dev.kindsmith.internal to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;

  // Mappers reach the serializers, and the classes behind JsonValue and OpenEnum, by reflection.
  exports dev.kindsmith.internal to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing,
      tools.jackson.databind;
  exports dev.kindsmith.internal.bind to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing,
      tools.jackson.databind;
  exports dev.kindsmith.internal.databind to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      tools.jackson.databind;
  exports dev.kindsmith.internal.json to
      dev.kindsmith.jackson3;
  exports dev.kindsmith.internal.json.read to
      dev.kindsmith.jackson3;
  exports dev.kindsmith.internal.json.write to
      dev.kindsmith.jackson3;
  exports dev.kindsmith.internal.store to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      dev.kindsmith.testing,
      tools.jackson.databind;
  exports dev.kindsmith.internal.value to
      com.fasterxml.jackson.databind,
      dev.kindsmith.jackson3,
      dev.kindsmith.pulumi,
      tools.jackson.databind;
  exports dev.kindsmith.internal.ownership to
      dev.kindsmith.testing;
  exports dev.kindsmith.internal.patch to
      dev.kindsmith.testing;
}
