package dev.kindsmith.jackson3;

import tools.jackson.core.Version;
import tools.jackson.databind.JacksonModule;

/**
 * Makes a Jackson 3 mapper read and write generated objects with Kindsmith's own codec: faster than
 * through maps, with every digit of a fraction kept, and with errors that show no sensitive value.
 * {@code findAndAddModules()} finds it.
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
    context.addSerializers(new ModelSerializers());
    context.addDeserializers(new ModelDeserializers());
  }
}
