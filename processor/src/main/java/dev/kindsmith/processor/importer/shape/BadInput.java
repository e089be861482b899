package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.Locale;

/** Abandons the smallest part of an import that cannot be read. {@link Problems} catches it. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message template;
  private final transient Object[] arguments;

  public BadInput(Message template, Object... arguments) {
    super(template.tag(), null, false, false);
    this.template = template;
    this.arguments = arguments;
  }

  /** The message without its tag. */
  public String words() {
    return String.format(Locale.ROOT, template.pattern(), arguments);
  }

  Problem at(Origin origin) {
    return template.at(origin, arguments);
  }
}
