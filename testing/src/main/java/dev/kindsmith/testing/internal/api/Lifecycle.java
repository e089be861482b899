package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes new and changed objects through the last stages of a write, and stores them. */
record Lifecycle(ObjectStore store, HostedKinds kinds, Supplier<Instant> clock) {
  /** No vowels, so that no word comes about. */
  private static final String NAME_LETTERS = "bcdfghjklmnpqrstvwxz2456789";

  private static final int SUFFIX_LENGTH = 5;
  private static final int LONGEST_PREFIX = 63 - SUFFIX_LENGTH;

  /**
   * Stores a new object, whose tree it takes over. Of its metadata it fills in what is missing.
   *
   * @param admit is given the object once it is known to be valid, and may refuse it
   */
  Map<String, @Nullable Object> insert(
      HostedKind kind,
      Map<String, @Nullable Object> given,
      boolean isDryRun,
      Consumer<Map<String, @Nullable Object>> admit) {
    Map<String, @Nullable Object> metadata = Meta.edit(given);
    if (metadata.get("name") == null && metadata.get("generateName") instanceof String prefix) {
      do {
        metadata.put("name", generateName(prefix));
      } while (store.get(kind.keyOf(given)) != null);
    }
    ObjectKey key = kind.keyOf(given);
    Namespaces.requireOpen(kinds, store, kind, key);
    Map<String, @Nullable Object> object = kind.pipeline().stamp(given, clock.get());
    requireValid(kind, key, kind.pipeline().checkNamed(object));
    admit.accept(object);
    if (store.get(key) != null) {
      throw ApiError.alreadyExists(kind, key.name());
    }
    CrdInstalls.establish(kinds, kind, object, clock.get());
    return isDryRun ? object : store.put(key, object);
  }

  /** Stores a change, unless it is none. One that removes the last finalizer ends a deletion. */
  Map<String, @Nullable Object> update(
      HostedKind kind,
      String subresource,
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> proposed,
      boolean isDryRun,
      Consumer<Map<String, @Nullable Object>> admit) {
    ObjectKey key = kind.keyOf(live);
    requireCurrent(kind, live, Meta.text(proposed, "resourceVersion"));
    Map<String, @Nullable Object> object =
        kind.pipeline().prepareUpdate(subresource, live, proposed);
    requireValid(kind, key, kind.pipeline().checkUpdate(live, object));
    admit.accept(object);
    if (Canonical.same(timeless(live), timeless(object))) {
      return live;
    }
    return isDryRun ? object : save(key, object);
  }

  /** Stores the object; or removes it, if it has been deleted and nothing holds it any longer. */
  Map<String, @Nullable Object> save(ObjectKey key, Map<String, @Nullable Object> object) {
    if (Meta.isTerminating(object) && !isHeld(key, object)) {
      store.remove(key);
      return object;
    }
    return store.put(key, object);
  }

  static boolean isHeld(ObjectKey key, Map<String, @Nullable Object> object) {
    return !Meta.list(object, "finalizers").isEmpty() || Namespaces.awaitsEmptying(key, object);
  }

  private static void requireValid(HostedKind kind, ObjectKey key, Verdict verdict) {
    if (!verdict.findings().isEmpty()) {
      Verdict told =
          verdict.rulesStopped()
              ? verdict.with(
                  List.of(
                      new Finding(
                          ValuePath.TOP, "its rules run only once the other causes are mended")))
              : verdict;
      throw ApiError.invalid(kind, key.name(), told.findings());
    } else if (!verdict.unchecked().isEmpty()) {
      throw ApiError.unsupported(
          "the rule \"%s\" of %s, which it cannot run"
              .formatted(verdict.unchecked().get(0).message(), kind.type()));
    }
  }

  private static void requireCurrent(
      HostedKind kind, Map<String, @Nullable Object> live, String version) {
    String name = Meta.text(live, "name");
    if (version.isEmpty() || version.equals("0")) {
      if (!kind.isBuiltIn() || kind.has(Trait.NEEDS_VERSION)) {
        throw ApiError.invalid(
            kind.type().group(),
            kind.type().plural(),
            name,
            new Finding(ValuePath.parse("metadata.resourceVersion"), "is required for an update"));
      }
    } else if (!version.equals(Meta.get(live, "resourceVersion"))) {
      throw ApiError.conflict(
          kind,
          name,
          "the object has been modified; please apply your changes to the latest version and try"
              + " again");
    }
  }

  /** The object without the times of its managedFields, which alone are no change. */
  private static Map<String, @Nullable Object> timeless(Map<String, @Nullable Object> object) {
    return Claim.record(Claim.readAll(object).stream().map(claim -> claim.at("")).toList(), object);
  }

  private static String generateName(String prefix) {
    StringBuilder name =
        new StringBuilder(prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX)));
    ThreadLocalRandom.current()
        .ints(SUFFIX_LENGTH, 0, NAME_LETTERS.length())
        .forEach(index -> name.append(NAME_LETTERS.charAt(index)));
    return name.toString();
  }
}
