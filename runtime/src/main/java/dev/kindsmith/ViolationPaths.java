package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The exact paths of violations whose {@code path()} cannot be read back, as when a key holds a
 * dot. The record's two components are promised, so it has nowhere to keep a third.
 */
final class ViolationPaths {
  private static final ReferenceQueue<Validation.Violation> COLLECTED = new ReferenceQueue<>();
  private static final Map<Instance, ValuePath> EXACT = new ConcurrentHashMap<>();

  private ViolationPaths() {}

  static Validation.Violation at(ValuePath path, String message) {
    for (Object gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
      EXACT.remove(gone);
    }
    Validation.Violation violation = new Validation.Violation(path.dotted(), message);
    if (!violation.path().equals(path.toString())) {
      EXACT.put(new Instance(violation, COLLECTED), path);
    }
    return violation;
  }

  static ValuePath of(Validation.Violation violation) {
    ValuePath exact = EXACT.get(new Instance(violation, null));
    return exact != null ? exact : ValuePath.parseOrKey(violation.path());
  }

  /** A WeakHashMap would lose the entry that two equal violations share when the first one goes. */
  private static final class Instance extends WeakReference<Validation.Violation> {
    private final int hash;

    Instance(Validation.Violation violation, @Nullable ReferenceQueue<Validation.Violation> queue) {
      super(violation, queue);
      this.hash = System.identityHashCode(violation);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Validation.Violation violation = get();
      return this == other
          || (violation != null && other instanceof Instance that && that.refersTo(violation));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
