package dev.kindsmith.cel.cost;

import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.text.CelNames;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where in the schema a server believes a value to come from, which gives it a size. A server never
 * checks what a trail starts with: the items of a computed list get the size of {@code self}.
 */
final class Trail {
  private final RuleType self;
  private final ToLongFunction<RuleType> sizes;
  private final State state;
  private final @Nullable RuleType place;

  private enum State {
    NOT_STARTED,
    AT_PLACE,
    AT_KEY,
    LOST
  }

  private Trail(
      RuleType self, ToLongFunction<RuleType> sizes, State state, @Nullable RuleType place) {
    this.self = self;
    this.sizes = sizes;
    this.state = state;
    this.place = place;
  }

  static Trail none(RuleType self, ToLongFunction<RuleType> sizes) {
    return new Trail(self, sizes, State.NOT_STARTED, null);
  }

  /** A keyword that is written bare, as in {@code self.namespace}, compiles but loses the trail. */
  Trail field(String name) {
    return follow(from -> CelNames.isKeyword(name) ? null : from.visibleField(name));
  }

  Trail element() {
    return follow(
        from ->
            from.form() == RuleType.Form.LIST || from.form() == RuleType.Form.MAP
                ? from.element()
                : null);
  }

  Trail key() {
    boolean inMap = place != null && place.form() == RuleType.Form.MAP;
    return inMap ? new Trail(self, sizes, State.AT_KEY, null) : follow(from -> null);
  }

  boolean isStarted() {
    return state != State.NOT_STARTED;
  }

  /** A map's key counts as empty, however long it may be. */
  @Nullable Extent size() {
    return state == State.AT_KEY
        ? Extent.upTo(0)
        : place == null ? null : Extent.upTo(sizes.applyAsLong(place));
  }

  private Trail follow(Function<RuleType, @Nullable RuleType> step) {
    RuleType next = !isStarted() ? self : place == null ? null : step.apply(place);
    return new Trail(self, sizes, next == null ? State.LOST : State.AT_PLACE, next);
  }
}
