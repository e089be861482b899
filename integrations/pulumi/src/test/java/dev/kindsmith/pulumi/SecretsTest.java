package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.data;
import static dev.kindsmith.pulumi.MockEngine.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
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

    WidgetResource widget = engine.run(() -> WidgetResource.get("w", "ns/w", null));

    assertThat(data(widget.login()).isSecret()).isTrue();
    assertThat(data(widget.spec()).isSecret()).isTrue();
    assertThat(data(widget.revision()).isSecret()).isFalse();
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
