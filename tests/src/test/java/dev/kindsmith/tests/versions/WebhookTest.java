package dev.kindsmith.tests.versions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.Bytes;
import dev.kindsmith.JsonValue;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.generated.Widget;
import dev.kindsmith.internal.patch.JsonPatch;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.operator.Review;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.samples.Relay;
import dev.kindsmith.tests.samples.Relays;
import dev.kindsmith.tests.samples.Route;
import dev.kindsmith.tests.samples.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'host':'b','x':2},{'host':'a','x':1}                   | a:1 b:2 | {'host':'a','port':1,'x':1},{'host':'b','port':2,'x':2}
          {'host':'b','port':2,'x':2},{'host':'a','port':1,'x':1} | a:1 b:2 | {'host':'a','port':1,'x':1},{'host':'b','port':2,'x':2}
          {'host':'a','port':1,'x':1},{'host':'a','port':1,'x':2} | a:1 a:1 | {'host':'a','port':1,'x':1},{'host':'a','port':1,'x':2}
          {'host':'a','port':1,'x':1}                             | b:1     | {'host':'b','port':1}
          {'host':'a','x':1},{'host':'b','port':2,'x':2}          | b:2     | {'host':'b','port':2,'x':2}
          {'host':'a','x':1}                                      | a:1 a:2 | {'host':'a','port':1},{'host':'a','port':2}
          """)
  void anUnknownFieldOfAnItemWithNoKeyStaysWithItOrGoesWithIt(
      String before, String rebuilt, String after) throws IOException {
    List<Route> hops =
        Stream.of(rebuilt.split(" ", -1))
            .map(
                hop ->
                    Route.builder()
                        .host(hop.substring(0, 1))
                        .port(Integer.parseInt(hop.substring(2)))
                        .build())
            .toList();
    Webhook webhook =
        Webhook.mutating(
            Relay.class, relay -> relay.toBuilder().editSpec(spec -> spec.hops(hops)).build());
    String object = OBJECT.replace("'routes'", "'hops':[" + before + "],'routes'");

    JsonNode patch =
        answer(webhook, review("'operation':'CREATE','object':" + object)).get("patch");
    Object patched =
        JsonPatch.apply(
            Trees.copy(Samples.json(object).toPlain()),
            patch == null
                ? List.of()
                : (List<?>) JsonValue.parse(new String(patch.binaryValue(), UTF_8)).toPlain(),
            SchemaCursor.FREE_FORM);

    assertThat(Trees.at(patched, "spec", "hops"))
        .isEqualTo(Samples.json("[" + after + "]").toPlain());
  }

  @Test
  void aSecretsValueIsHiddenInEachSpelling() throws IOException {
    String secret = "{'apiVersion':'v1','kind':'Secret','data':{'pw':'aHVudGVyMgo='}}";
    Webhook webhook =
        Webhook.validating(
            Secret.class,
            review -> {
              Bytes password = review.object().data().get("pw");
              review.warn("<" + password.toUtf8().strip() + ">");
              review.warn("admin" + password.toUtf8() + "s");
              review.reject("data.pw", password.toBase64());
            });

    JsonNode answer = answer(webhook, review("'operation':'CREATE','object':" + secret));

    assertThat(answer.get("warnings")).hasToString("[\"<<hidden>>\",\"admin<hidden>s\"]");
    assertThat(answer.at("/status/message").asText()).isEqualTo("data.pw: <hidden>");
  }

  @Test
  void anEmbeddedSecretsValuesAreHidden() throws IOException {
    String widget =
        "{'apiVersion':'example.com/v1','kind':'Widget','spec':{'embedded':{'apiVersion':'v1','kind':'Secret','data':{'a':'aHVudGVyMg=='},'stringData':{'b':'letmein'}}}}";
    Webhook webhook =
        Webhook.validating(Widget.class, review -> review.warn("hunter2, letmein and a Secret"));

    assertThat(
            answer(webhook, review("'operation':'CREATE','object':" + widget))
                .at("/warnings/0")
                .asText())
        .isEqualTo("<hidden>, <hidden> and a Secret");
  }

  @Test
  void aHandlerThatAsksForWhatCannotBeGivenIsRefusedWithTheReason() throws IOException {
    String unreadable = OBJECT.replace("'timeoutMillis':1", "'timeoutMillis':3000000000");
    String scale = "{'apiVersion':'autoscaling/v1','kind':'Scale'}";

    assertThat(
            answer(
                    Webhook.validating(Relay.class, Review::oldObject),
                    review(
                        "'operation':'UPDATE','object':" + OBJECT + ",'oldObject':" + unreadable))
                .at("/status/message")
                .asText())
        .contains("spec.timeoutMillis");
    assertThat(
            answer(
                    Webhook.validating(Relay.class, Review::object),
                    review(
                        "'operation':'UPDATE','subResource':'scale','object':%s,'oldObject':%1$s"
                            .formatted(scale)))
                .at("/status/message")
                .asText())
        .contains("carries a Scale", "subresourceObject()");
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
