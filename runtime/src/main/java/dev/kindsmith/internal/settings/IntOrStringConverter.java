package dev.kindsmith.internal.settings;

import dev.kindsmith.IntOrString;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/**
 * For MicroProfile Config, as in Quarkus. Left alone, it would call {@code IntOrString.of(String)},
 * and so take 8080 for a port's name.
 */
public final class IntOrStringConverter implements Converter<IntOrString> {
  private static final long serialVersionUID = 1;

  /** Called by the service loader. */
  public IntOrStringConverter() {}

  /** As with every converter, the empty text is no value. */
  @Override
  public @Nullable IntOrString convert(String text) {
    return text.isEmpty() ? null : IntOrString.valueOf(text);
  }
}
