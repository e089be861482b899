package dev.kindsmith.internal.value;

import org.jspecify.annotations.Nullable;

/** Text that a value type cannot parse. The codec restates it, in case the text is sensitive. */
public final class BadText extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String expectation;

  public BadText(String expectation, @Nullable String text) {
    super(new Mismatch(expectation, text).problem());
    this.expectation = expectation;
  }

  public String expectation() {
    return expectation;
  }
}
