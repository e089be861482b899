package dev.kindsmith.common.text;

import java.util.Locale;

/** Where webhooks are served, as kubebuilder spells it. javac registers them by these paths. */
public final class WebhookPaths {
  public static final String CONVERSION = "/convert";

  private WebhookPaths() {}

  public static String mutating(String group, String version, String kind) {
    return "/mutate-" + spell(group, version, kind);
  }

  public static String validating(String group, String version, String kind) {
    return "/validate-" + spell(group, version, kind);
  }

  private static String spell(String group, String version, String kind) {
    return String.join("-", group.replace('.', '-'), version, kind.toLowerCase(Locale.ROOT));
  }
}
