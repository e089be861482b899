package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.data;
import static dev.kindsmith.pulumi.MockEngine.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.pulumi.kinds.LoginArgs;
import dev.kindsmith.pulumi.kinds.SecretInitArgs;
import dev.kindsmith.pulumi.kinds.SecretResource;
import dev.kindsmith.pulumi.kinds.WidgetArgs;
import dev.kindsmith.pulumi.kinds.WidgetInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchResource;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SecretsTest {
  private static final LoginArgs LOGIN =
      LoginArgs.builder().user("admin").password("hunter2").build();

  private final MockEngine engine = MockEngine.update();

  @Test
  void aSecretOutputStaysSecretAndItsNeighboursDoNot() {
    WidgetResource widget =
        engine.run(() -> Widgets.withSpec(spec -> spec.addTags("a").addTags(Output.ofSecret("b"))));

    assertThat(engine.input("w", "spec"))
        .isEqualTo(json("{'size': 1, 'tags': ['a', {'secret': 'b'}]}"));
    assertThat(data(widget.metadata()).isSecret()).isFalse();
  }

  @Test
  void aSensitiveFieldIsSentAsASecretHoweverItIsGiven() {
    List<UnaryOperator<WidgetInitArgs.Builder>> ways =
        List.of(
            widget -> widget.login(LOGIN),
            widget -> widget.login(Output.of(LOGIN)),
            widget -> widget.login(LOGIN).editLogin(login -> login.user("admin")),
            widget -> widget.editLogin(login -> login.user("admin").password("hunter2")),
            widget -> widget.editLogin(login -> login.user("admin").password(Output.of("hunter2"))),
            widget ->
                widget.editLogin(login -> login.user("admin").password(Output.ofSecret("hunter2"))),
            unused -> WidgetInitArgs.builder(WidgetArgs.builder().login(LOGIN).build()));

    for (UnaryOperator<WidgetInitArgs.Builder> way : ways) {
      engine.run(() -> new WidgetResource("w", way.apply(WidgetInitArgs.builder()).build()));

      assertThat(engine.input("w", "login"))
          .isEqualTo(json("{'user': 'admin', 'password': {'secret': 'hunter2'}}"));
    }
  }

  @Test
  void aSensitiveFieldIsASecretInAPatchAndInsideFreeFormJson() {
    engine.run(
        () -> {
          new WidgetPatchResource(
              "patch", WidgetPatchInitArgs.builder().login(LOGIN.toPatch()).build());
          return Widgets.withSpec(spec -> spec.extra(Input.json(List.of(LOGIN))));
        });

    assertThat(engine.input("patch", "login").toString()).contains("{\"secret\":\"hunter2\"}");
    assertThat(engine.input("w", "spec").toString()).contains("{\"secret\":\"hunter2\"}");
  }

  @Test
  void theDataOfABuiltInSecretIsSecretBothWays() {
    SecretResource secret =
        engine.run(
            () ->
                new SecretResource(
                    "s", SecretInitArgs.builder().putStringData("key", "hunter2").build()));

    assertThat(engine.registered.get("s").getType()).isEqualTo("kubernetes:core/v1:Secret");
    assertThat(engine.input("s", "stringData")).isEqualTo(json("{'secret': {'key': 'hunter2'}}"));
    assertThat(engine.registered.get("s").getAdditionalSecretOutputsList())
        .containsExactlyInAnyOrder("data", "stringData");
    assertThat(data(secret.stringData()).isSecret()).isTrue();
  }

  @Test
  void anOutputIsSecretIfTheEngineSaysSoOrItCanHoldASensitiveField() {
    engine.answering(
        "w",
        Map.of(
            "login", LOGIN.asMap(), "spec", Map.of("note", Output.ofSecret("x")), "revision", 1));

    WidgetResource widget = engine.run(() -> Widgets.empty("w"));

    assertThat(data(widget.login()).isSecret()).isTrue();
    assertThat(data(widget.spec()).isSecret()).isTrue();
    assertThat(data(widget.revision()).isSecret()).isFalse();
  }

  @Test
  void anEmbeddedObjectsContentIsSecretUnlessItsKindIsKnownToHaveNone() {
    SecretArgs secret = SecretArgs.builder().putStringData("key", "hunter2").build();
    Map<String, Object> objects =
        Map.of(
            "secret", secret,
            "custom", WidgetArgs.builder().login(LOGIN).build(),
            "harmless", ConfigMapArgs.builder().putData("key", "plain").build());

    engine.run(
        () -> {
          objects.forEach(
              (name, object) ->
                  new WidgetResource(
                      name,
                      Widgets.args(
                          spec ->
                              spec.embedded(
                                  K8sJson.read(K8sJson.write(object), GenericResource.class)))));
          return Widgets.withSpec(spec -> spec.extra(JsonValue.of(List.of(secret))));
        });

    assertThat(engine.input("secret", "spec").toString())
        .contains("\"stringData\":{\"secret\":{\"key\"");
    assertThat(engine.input("w", "spec").toString())
        .contains("\"stringData\":{\"secret\":{\"key\"");
    assertThat(engine.input("custom", "spec").toString()).contains("\"login\":{\"secret\":{");
    assertThat(engine.input("harmless", "spec").toString())
        .contains("\"data\":{\"key\":\"plain\"}");
    assertThat(engine.registered.get("secret").getAdditionalSecretOutputsList()).contains("spec");
  }

  @Test
  void aKindThatCanHoldASecretCannotBeRead() {
    assertThat(engine.failure(() -> SecretResource.get("s", "ns/s", null)))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContainingAll("data or stringData", "plain text");
    assertThat(engine.failure(() -> WidgetResource.get("w", "ns/w", null)))
        .hasMessageContaining("login");
    assertThat(engine.read).isEmpty();
  }

  @Test
  void noErrorShowsAValue() {
    engine.answering("w", Map.of("spec", Map.of("memory", Output.ofSecret("hunter2"))));

    assertThat(engine.failure(() -> Widgets.empty("w").spec()))
        .hasMessageStartingWith("WidgetResource \"w\" at spec.memory: ")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> Widgets.args(spec -> spec.memory("hunter2")))
        .hasMessageNotContaining("hunter2");
  }
}
