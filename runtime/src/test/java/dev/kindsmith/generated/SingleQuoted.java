package dev.kindsmith.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;

/** JSON in which single quotes stand for double ones, so that a test needs no escapes. */
public final class SingleQuoted {
  private SingleQuoted() {}

  public static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  public static void assertJson(Object value, String singleQuoted) {
    assertThat(K8sJson.writeString(value)).isEqualTo(json(singleQuoted));
  }
}
