package dev.kindsmith.tests.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import dev.kindsmith.SharingReader;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.SecretPatch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tools keep copies of a Secret in its annotations, and a Secret may be read without its class. */
class SecretCopiesTest {
  private static final String COPY =
      "{\\\"kind\\\":\\\"Secret\\\",\\\"stringData\\\":{\\\"p\\\":\\\"hunter2\\\"}}";
  private static final byte[] SECRET =
      """
      {"apiVersion":"v1","kind":"Secret","metadata":{"name":"s","labels":{"app":"shop"},
       "annotations":{"kapp.k14s.io/original":"%s","plain":"hunter2"}},
       "stringData":{"p":"hunter2"},"later":{"p":"hunter2"}}"""
          .formatted(COPY)
          .getBytes(UTF_8);

  @ParameterizedTest
  @ValueSource(classes = {Secret.class, SecretArgs.class, SecretPatch.class, GenericResource.class})
  void noCopyIsPrinted(Class<?> type) {
    assertThat(K8sJson.read(SECRET, type).toString())
        .contains("kapp.k14s.io/original", "shop")
        .doesNotContain("hunter2");
  }

  @Test
  void metadataAloneHidesWhatLooksLikeACopy() {
    assertThat(K8sJson.read(SECRET, Secret.class).metadata().toString())
        .contains("kapp.k14s.io/original=<hidden>");
  }

  @Test
  void aKindWithNoSecretShowsItsAnnotations() {
    assertThat(
            ConfigMap.builder()
                .editMetadata(m -> m.putAnnotations("team", "blue"))
                .build()
                .toString())
        .contains("team=blue");
  }

  @ParameterizedTest
  @ValueSource(classes = {Secret.class, GenericResource.class})
  void noCopyStaysInASharingReader(Class<? extends K8sObject> type) {
    SharingReader reader = SharingReader.create();
    byte[] list = ("{\"items\":[" + new String(SECRET, UTF_8) + "]}").getBytes(UTF_8);
    K8sObject first = reader.read(SECRET, type);

    for (K8sObject second :
        List.of(reader.read(SECRET, type), reader.readList(list, type).items().get(0))) {
      assertThat(second.metadata().labels()).isSameAs(first.metadata().labels());
      first
          .metadata()
          .annotations()
          .forEach(
              (key, value) ->
                  assertThat(second.metadata().annotations().get(key))
                      .isEqualTo(value)
                      .isNotSameAs(value));
      for (String field : List.of("stringData", "later")) {
        assertThat(password(second, field))
            .isEqualTo("hunter2")
            .isNotSameAs(password(first, field));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "!hunt!er2",
        "\"hunt\\Uer2hunt\"",
        "\"hunt\\qer2\"",
        "*hunter2",
        "&hunter2 [*hunter2]",
        "@hunter2",
        "%hunter2",
        "|hunter2",
        "!<hunter2",
        "!hunt%zzer2 x",
        "[hunter2",
        "{hunter2: [}",
        "'hunter2",
        "a: hunter2",
        "\"a\" hunter2",
        "&hunt,er2",
        "!!hunt\u00e9 [",
        "`hunter2`"
      })
  void aSyntaxErrorQuotesNoText(String value) {
    assertThatThrownBy(
            () ->
                Manifests.reader()
                    .parse("apiVersion: v1\nkind: Secret\nstringData:\n  p: " + value + "\n"))
        .isInstanceOf(ManifestException.class)
        .message()
        .doesNotContain("hunt", "er2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter2", "\"a\" hunter2", "\"hunt\\qer2\"", "1hunter2", "'hunter2'"})
  void aJsonErrorQuotesNoText(String value) {
    String json = "{\"kind\": \"Secret\",\n\"p\": " + value + "]";

    assertThatThrownBy(() -> Manifests.reader().parse(json))
        .message()
        .contains("<text>:2")
        .doesNotContain("hunt", "'h'", "'q'");
    assertThatThrownBy(() -> K8sJson.read(json, GenericResource.class))
        .message()
        .contains("line 2")
        .doesNotContain("hunt", "'h'", "'q'");
  }

  private static Object password(K8sObject object, String field) {
    return ((Map<?, ?>) object.asMap().get(field)).get("p");
  }
}
