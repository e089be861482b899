package dev.kindsmith.pulumi;

import com.pulumi.core.Output;
import dev.kindsmith.pulumi.kinds.WidgetInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.WidgetSpecInput;
import java.util.function.Consumer;

/** Short ways to a widget. */
final class Widgets {
  private Widgets() {}

  /** Registers "w", with a size of 1 unless the spec says otherwise. */
  static WidgetResource withSpec(Consumer<WidgetSpecInput.Builder> spec) {
    return new WidgetResource("w", args(spec));
  }

  static WidgetInitArgs args(Consumer<WidgetSpecInput.Builder> spec) {
    return WidgetInitArgs.builder().editSpec(start -> start.size(1)).editSpec(spec).build();
  }

  static WidgetResource empty(String name) {
    return new WidgetResource(name, WidgetInitArgs.builder().build());
  }

  /** Another resource's id: unknown in a preview, and otherwise "other-id". */
  static Output<String> otherId() {
    return empty("other").id();
  }
}
