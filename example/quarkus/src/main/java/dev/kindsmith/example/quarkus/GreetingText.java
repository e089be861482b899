package dev.kindsmith.example.quarkus;

import dev.kindsmith.josdk.OwnedResource;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;

final class GreetingText extends OwnedResource<ConfigMap, Greeting> {
  @Override
  protected ConfigMapArgs desired(Greeting greeting, Context<?> context) {
    return ConfigMapArgs.builder()
        .editMetadata(m -> m.name(greeting.metadata().name().orElseThrow()))
        .putData("text", greeting.spec().text().orElseThrow())
        .build();
  }
}
