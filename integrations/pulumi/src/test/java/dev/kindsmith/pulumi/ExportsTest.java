package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.Quantity;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.meta.v1.ObjectMetaArgs;
import dev.kindsmith.pulumi.kinds.Login;
import dev.kindsmith.pulumi.kinds.LoginArgs;
import dev.kindsmith.pulumi.kinds.LoginInput;
import dev.kindsmith.pulumi.kinds.WidgetArgs;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.WidgetSpecArgs;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportsTest {
  private static final LoginArgs LOGIN =
      LoginArgs.builder().user("admin").password("hunter2").build();

  private final MockEngine engine = MockEngine.update();

  @Test
  void anOutputOfAnObjectIsExportedAsItsJson() {
    JsonValue exports =
        engine.exports(
            context -> {
              WidgetResource widget =
                  Widgets.withSpec(spec -> spec.memory("1Gi").timeout(Duration.ofMinutes(1)));
              context.export("spec", Exports.of(widget.spec()));
              context.export("status", Exports.of(widget.status()));
            });

    // The spec can embed a Secret, so the resource's output is a secret.
    assertThat(exports)
        .isEqualTo(json("{'spec': {'secret': {'size': 1, 'memory': '1Gi', 'timeout': '1m0s'}}}"));
  }

  static Stream<Object> holdersOfASecret() {
    Secret secret = Secret.fromMap(Map.of("stringData", Map.of("key", "hunter2")));
    GenericResource generic = GenericResource.of(secret);
    return Stream.of(
        LOGIN,
        LOGIN.toPatch(),
        Login.fromMap(LOGIN.asMap()),
        Output.of(Optional.of(LOGIN)),
        WidgetArgs.builder().login(LOGIN).build(),
        secret,
        generic,
        K8sList.of(Secret.class, List.of(secret)),
        WidgetSpecArgs.builder().size(1).embedded(generic).build(),
        ObjectMetaArgs.builder()
            .putAnnotations("kubectl.kubernetes.io/last-applied-configuration", "hunter2")
            .build(),
        Output.ofSecret(WidgetSpecArgs.builder().size(1).note("hunter2").build()));
  }

  @ParameterizedTest
  @MethodSource("holdersOfASecret")
  void anObjectThatHoldsASensitiveValueIsASecret(Object holder) {
    assertThat(exported(() -> holder).toString())
        .startsWith("{\"it\":{\"secret\":{")
        .contains("hunter2");
  }

  @Test
  void theNeighboursOfASecretObjectStayPlain() {
    LoginArgs guest = LoginArgs.builder().user("guest").build();

    assertThat(exported(() -> List.of(LOGIN, Map.of("a", Output.of(guest)), Quantity.parse("1Gi"))))
        .isEqualTo(
            json(
                "{'it': [{'secret': {'user': 'admin', 'password': 'hunter2'}},"
                    + " {'a': {'user': 'guest'}}, '1Gi']}"));
  }

  @Test
  void anUnknownStaysUnknownInAPreview() {
    assertThat(
            MockEngine.preview()
                .exports(context -> context.export("it", Exports.of(List.of(Widgets.otherId())))))
        .isEqualTo(json("{'it': ['?']}"));
  }

  @Test
  void whatPulumiCannotCarryIsRefusedWithItsPath() {
    assertThatThrownBy(
            () -> Exports.of(WidgetSpecArgs.builder().size(1).count(Long.MAX_VALUE).build()))
        .isInstanceOf(K8sJsonException.class)
        .hasMessageStartingWith("An export at count: ");
    assertThatThrownBy(() -> Exports.of(LoginInput.builder().password("hunter2").build()))
        .isInstanceOf(K8sJsonException.class)
        .hasMessageStartingWith("An export: ")
        .hasMessageNotContaining("hunter2");
  }

  private JsonValue exported(Supplier<Object> value) {
    return engine.exports(context -> context.export("it", Exports.of(value.get())));
  }
}
