package dev.kindsmith.tests.frameworks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sList;
import dev.kindsmith.MicroTime;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.kubernetes.core.v1.ResourceRequirements;
import dev.kindsmith.kubernetes.core.v1.ResourceRequirementsArgs;
import dev.kindsmith.kubernetes.core.v1.ResourceRequirementsPatch;
import dev.kindsmith.meta.v1.LabelSelectorArgs;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.context.ConfigurableApplicationContext;

/** Spring's own binder. A properties file gives it strings, and a YAML file numbers too. */
class SpringBindingTest {
  private static final String REFUSAL =
      "kindsmith-objects-have-no-keys-so-bind-a-string-and-parse-it";

  record Settings(Quantity memory, IntOrString port, String resources) {
    ResourceRequirementsArgs requirements() {
      return K8sJson.readStrictly(resources, ResourceRequirementsArgs.class);
    }
  }

  record Nested(String name, ResourceRequirementsArgs resources) {}

  static Stream<Arguments> values() {
    return Stream.of(
        arguments("500m", Quantity.parse("500m")),
        arguments(2, Quantity.parse("2")),
        arguments(4294967296L, Quantity.parse("4Gi")),
        arguments(0.1, Quantity.parse("100m")),
        arguments(129e6, Quantity.parse("129M")),
        arguments("8080", IntOrString.of(8080)),
        arguments("8080 ", IntOrString.of(8080)),
        arguments(8080, IntOrString.of(8080)),
        arguments("http", IntOrString.of("http")),
        arguments("25%", IntOrString.of("25%")),
        arguments("1h30m", K8sDuration.parse("90m")),
        arguments("2024-02-29T10:00:00Z", Time.parse("2024-02-29T10:00:00Z")),
        arguments("2024-02-29T10:00:00.000001Z", MicroTime.parse("2024-02-29T10:00:00.000001Z")));
  }

  @ParameterizedTest
  @MethodSource("values")
  void aValueBinds(Object setting, Object expected) {
    Object bound = binder(Map.of("app", setting)).bind("app", expected.getClass()).get();

    assertThat(bound).isEqualTo(expected);
  }

  static Stream<Arguments> refusedValues() {
    return Stream.of(
        arguments("1GB", Quantity.class),
        arguments(Double.NaN, Quantity.class),
        arguments("99999999999999999999", IntOrString.class),
        arguments(1.5, IntOrString.class),
        arguments(30, K8sDuration.class),
        arguments("PT30S", K8sDuration.class),
        arguments("2024-02-29", Time.class),
        arguments("password", Bytes.class),
        arguments("{}", JsonValue.class),
        arguments("Always", OpenEnum.class),
        arguments("{}", ResourceRequirementsArgs.class));
  }

  @ParameterizedTest
  @MethodSource("refusedValues")
  void aValueThatCannotBindFails(Object setting, Class<?> type) {
    assertThatThrownBy(() -> binder(Map.of("app", setting)).bind("app", type))
        .isInstanceOf(BindException.class);
  }

  @Test
  void ofStillTakesDigitsAsAString() {
    assertThat(IntOrString.of("80").isNumber()).isFalse();
  }

  /** These tests are compiled without parameter names, so Spring can use no constructor. */
  @ParameterizedTest
  @ValueSource(
      classes = {
        ResourceRequirements.class,
        ResourceRequirementsArgs.class,
        ResourceRequirementsPatch.class,
        LabelSelectorArgs.class,
        WorkerArgs.class,
        IdleArgs.class,
        GenericResource.class,
        K8sList.class
      })
  void keysBelowAnObjectFail(Class<?> type) {
    Binder binder = binder(Map.of("app.limits.cpu", "1", "app.replicas", "1"));

    assertThatThrownBy(() -> binder.bind("app", type))
        .isInstanceOf(BindException.class)
        .rootCause()
        .hasMessageContaining(REFUSAL);
  }

  @Test
  void anObjectInsideSettingsFailsOnlyIfItHasKeys() {
    assertThat(binder(Map.of("app.name", "a")).bind("app", Nested.class).get())
        .isEqualTo(new Nested("a", null));
    assertThatThrownBy(
            () -> binder(Map.of("app.resources.limits.cpu", "1")).bind("app", Nested.class))
        .hasMessageContaining("'app.resources'")
        .rootCause()
        .hasMessageContaining(REFUSAL);
  }

  @Test
  void anObjectFailsIfASourceCannotSayWhetherItHasKeys() {
    Binder binder = new Binder(name -> null);

    assertThatThrownBy(() -> binder.bind("app", Nested.class))
        .rootCause()
        .hasMessageContaining(REFUSAL);
  }

  @Test
  void anObjectIsReadFromOneString() {
    Map<String, String> settings =
        Map.of("app.port", "8080", "app.resources", "{\"limits\": {\"cpu\": \"500m\"}}");

    assertThat(binder(settings).bind("app", Settings.class).get().requirements())
        .isEqualTo(ResourceRequirementsArgs.builder().putLimits("cpu", "500m").build());
  }

  @Test
  void aMisspeltFieldInThatStringFails() {
    Settings settings = new Settings(null, null, "{\"limit\": {\"cpu\": \"500m\"}}");

    assertThatThrownBy(settings::requirements)
        .hasMessageContainingAll("limit", "did you mean \"limits\"");
  }

  @ConfigurationProperties("app")
  record Extras(String name, JsonValue extra) {}

  @EnableAutoConfiguration
  @EnableConfigurationProperties(Extras.class)
  static class Application {}

  private static Extras start(String... arguments) {
    SpringApplication application = new SpringApplication(Application.class);
    application.setBannerMode(Banner.Mode.OFF);
    application.setLogStartupInfo(false);
    // Spring would otherwise set up the logging of the JVM that other tests share.
    System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
    try (ConfigurableApplicationContext context = application.run(arguments)) {
      return context.getBean(Extras.class);
    }
  }

  @Test
  void keysBelowAJsonValueStopAnApplicationsStart() {
    assertThat(start("--app.name=a")).isEqualTo(new Extras("a", null));
    assertThatThrownBy(() -> start("--app.name=a", "--app.extra.depth=1"))
        .rootCause()
        .hasMessageContaining("The keys below app.extra cannot be bound to a JsonValue");
  }

  private static Binder binder(Map<String, ?> settings) {
    return new Binder(new MapConfigurationPropertySource(settings));
  }
}
