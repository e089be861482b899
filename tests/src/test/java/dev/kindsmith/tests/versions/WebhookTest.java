package dev.kindsmith.tests.versions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.samples.Relay;
import dev.kindsmith.tests.samples.Relays;
import dev.kindsmith.tests.samples.Route;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WebhookTest {
  private static final String OBJECT =
      "{'apiVersion':'relays.example.com/v1','kind':'Relay','metadata':{'name':'a'},'spec':{'timeoutMillis':1,'password':'hunter2','routes':[{'host':'a','novel':1}]}}";
  private static final String CREATE = review("'operation':'CREATE','object':" + OBJECT);
  private static final Webhook UNCHANGING = Webhook.mutating(Relay.class, relay -> relay);

  private static String review(String request) {
    return "{'apiVersion':'admission.k8s.io/v1','kind':'AdmissionReview','request':{'uid':'u',"
        + request
        + "}}";
  }

  private static JsonNode answer(Webhook webhook, String review) throws IOException {
    JsonNode answer =
        new ObjectMapper().readTree(webhook.handle(review.replace('\'', '"').getBytes(UTF_8)));
    assertThat(answer.toString()).doesNotContain("hunter2");
    assertThat(answer.get("kind").asText()).endsWith("Review");
    return answer.get("response");
  }

  @Test
  void aPatchHasOnlyTheChangeAndLeavesUnknownFields() throws IOException {
    Webhook webhook =
        Webhook.mutating(
            Relay.class,
            relay ->
                relay.toBuilder()
                    .editSpec(
                        spec -> spec.routes(List.of(Route.builder().host("a").port(80).build())))
                    .build());

    assertThat(new String(answer(webhook, CREATE).get("patch").binaryValue(), UTF_8))
        .isEqualTo("[{\"op\":\"add\",\"path\":\"/spec/routes/0/port\",\"value\":80}]");
    assertThat(answer(UNCHANGING, CREATE)).hasToString("{\"uid\":\"u\",\"allowed\":true}");
  }

  @Test
  void aHandlersOwnWordsLoseTheirSensitiveValues() throws IOException {
    Webhook webhook =
        Webhook.validating(
            Relay.class,
            review -> {
              review.reject(
                  "spec.password", review.object().spec().password().orElseThrow() + " is weak");
              review.warn(
                  "was\n" + review.oldObject().orElseThrow().spec().password().orElseThrow());
            });
    JsonNode answer =
        answer(webhook, review("'operation':'DELETE','object':null,'oldObject':" + OBJECT));

    assertThat(answer.at("/status/message").asText()).isEqualTo("spec.password: <hidden> is weak");
    assertThat(answer.at("/warnings/0").asText()).isEqualTo("was <hidden>");
  }

  static Stream<String> badReviews() {
    return Stream.of(
        "",
        "null",
        "[]",
        "hunter2",
        "[".repeat(100_000),
        CREATE.substring(0, CREATE.length() - 9),
        CREATE.replace("'hunter2'", "hunter2"),
        CREATE.replace("'hunter2'", "['hunter2']"),
        CREATE.replace("CREATE", "UPDATE"),
        CREATE.replace("CREATE", "MAKE"),
        CREATE.replace("'Relay'", "'Pod'"),
        CREATE.replace("com/v1", "com/v2"),
        CREATE.replace("AdmissionReview", "ConversionReview"),
        CREATE.replace("'uid':'u',", ""),
        review("'operation':'CREATE'"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("badReviews")
  void aBadReviewIsRefused(String review) throws IOException {
    JsonNode answer = answer(UNCHANGING, review);

    assertThat(answer.get("allowed").asBoolean()).isFalse();
    assertThat(answer.at("/status/code").asInt()).isEqualTo(400);
    assertThat(answer(Webhook.converting(Relays.VERSIONS), review).at("/result/status").asText())
        .isEqualTo("Failure");
  }

  @Test
  void aHandlerThatThrowsIsRefusedAndLoggedWithoutItsMessage() throws IOException {
    Webhook webhook =
        Webhook.mutating(
            Relay.class,
            relay -> {
              throw new IllegalStateException(relay.spec().password().orElseThrow());
            });
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
    Logger logger = Logger.getLogger("dev.kindsmith");
    logger.addHandler(handler);
    JsonNode answer = answer(webhook, CREATE);
    logger.removeHandler(handler);
    handler.close();

    assertThat(answer.get("uid").asText()).isEqualTo("u");
    assertThat(answer.at("/status/code").asInt()).isEqualTo(500);
    assertThat(log.toString(UTF_8))
        .contains("IllegalStateException", "WebhookTest")
        .doesNotContain("hunter2");
  }

  @Test
  void aConversionGivesAllObjectsOrNamesTheOneThatFailed() throws IOException {
    String review =
        "{'apiVersion':'apiextensions.k8s.io/v1beta1','kind':'ConversionReview','request':{'uid':'u','desiredAPIVersion':'relays.example.com/v1beta1','objects':[%s,%1$s]}}"
            .formatted(OBJECT);
    Webhook webhook = Webhook.converting(Relays.VERSIONS);

    assertThat(
            answer(webhook, review.replace("hunter2", "p"))
                .get("convertedObjects")
                .findValuesAsText("timeoutSeconds"))
        .containsExactly("0", "0");
    assertThat(
            answer(webhook, review.replace("com/v1beta1", "com/v1alpha1"))
                .at("/result/message")
                .asText())
        .startsWith("Cannot convert a to relays.example.com/v1alpha1. spec.password is sensitive");
  }
}
