package dev.kindsmith.jackson3;

import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.databind.Jackson3Serializer;
import tools.jackson.core.Version;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.module.SimpleSerializers;

/**
 * Binds Kindsmith's codec in a Jackson 3 mapper that ignores Jackson's annotations. Any other
 * mapper finds the codec by itself. {@code findAndAddModules()} finds it.
 */
public final class KindsmithModule extends JacksonModule {
  /** The module has no settings. */
  public KindsmithModule() {}

  @Override
  public String getModuleName() {
    return "Kindsmith";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  @Override
  public void setupModule(SetupContext context) {
    context.addSerializers(
        new SimpleSerializers()
            .addSerializer(Packed.class, new Jackson3Serializer())
            .addSerializer(JsonValue.class, new Jackson3Serializer()));
    context.addDeserializers(new ModelDeserializers());
  }
}
