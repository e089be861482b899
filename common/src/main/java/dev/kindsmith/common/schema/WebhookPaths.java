package dev.kindsmith.common.schema;

import java.util.Locale;

/** Where webhooks are served, as kubebuilder spells it. javac registers them by these paths. */
public final class WebhookPaths {
  public static final String CONVERSION = "/convert";

  private WebhookPaths() {}

  public static String mutating(GroupVersionKind kind) {
    return "/mutate-" + spell(kind);
  }

  public static String validating(GroupVersionKind kind) {
    return "/validate-" + spell(kind);
  }

  private static String spell(GroupVersionKind kind) {
    return String.join(
        "-", kind.group().replace('.', '-'), kind.version(), kind.kind().toLowerCase(Locale.ROOT));
  }
}
