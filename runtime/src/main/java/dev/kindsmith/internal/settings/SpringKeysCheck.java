package dev.kindsmith.internal.settings;

import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.store.Slotted;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertyState;

/**
 * A Spring Boot auto-configuration. Spring's binder skips the keys below a type that it cannot
 * make, such as the interface {@code JsonValue}; this stops the start instead.
 */
public final class SpringKeysCheck implements ConfigurationPropertiesBindHandlerAdvisor {
  /** Called by Spring. */
  public SpringKeysCheck() {}

  @Override
  public BindHandler apply(BindHandler parent) {
    return new AbstractBindHandler(parent) {
      @Override
      public void onFinish(
          ConfigurationPropertyName name,
          Bindable<?> target,
          BindContext context,
          @Nullable Object result)
          throws Exception {
        Class<?> type = target.getType().resolve(Object.class);
        if (result == null && isOurs(type) && hasKeysBelow(name, context)) {
          throw new IllegalStateException(
              "The keys below %s cannot be bound to a %s. Give the setting as one string, and parse that."
                  .formatted(name, type.getSimpleName()));
        }
        super.onFinish(name, target, context, result);
      }
    };
  }

  private static boolean isOurs(Class<?> type) {
    return Slotted.class.isAssignableFrom(type)
        || type.getPackageName().equals(JsonValue.class.getPackageName());
  }

  private static boolean hasKeysBelow(ConfigurationPropertyName name, BindContext context) {
    for (ConfigurationPropertySource source : context.getSources()) {
      if (source.containsDescendantOf(name) == ConfigurationPropertyState.PRESENT) {
        return true;
      }
    }
    return false;
  }
}
