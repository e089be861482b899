package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.nio.charset.StandardCharsets;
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

  /** What etcd takes by default. A server stores a custom resource as JSON. */
  private static final int MOST_STORED_BYTES = 3 << 19;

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
    Map<String, @Nullable Object> object = stamp(kind, given);
    requireValid(kind, kind.keyOf(object), kind.pipeline().checkNamed(object));
    admit.accept(object);
    return add(kind, object, isDryRun);
  }

  /** Stores a new object even if it breaks its kind's rules, as one from before a rule may. */
  Map<String, @Nullable Object> seed(HostedKind kind, Map<String, @Nullable Object> given) {
    Map<String, @Nullable Object> object = stamp(kind, given);
    requireValid(
        kind,
        kind.keyOf(object),
        new Verdict(kind.pipeline().checkMetadata(object), List.of(), false));
    return add(kind, object, false);
  }

  private Map<String, @Nullable Object> stamp(
      HostedKind kind, Map<String, @Nullable Object> given) {
    Map<String, @Nullable Object> metadata = Meta.edit(given);
    if (metadata.get("name") == null && metadata.get("generateName") instanceof String prefix) {
      do {
        metadata.put("name", generateName(prefix));
      } while (store.get(kind.keyOf(given)) != null);
    }
    Namespaces.requireOpen(kinds, store, kind, kind.keyOf(given));
    return kind.pipeline().stamp(given, clock.get());
  }

  private Map<String, @Nullable Object> add(
      HostedKind kind, Map<String, @Nullable Object> object, boolean isDryRun) {
    ObjectKey key = kind.keyOf(object);
    if (store.get(key) != null) {
      throw ApiError.alreadyExists(kind, key.name());
    }
    ServedCrds.establish(kinds, kind, object, clock.get());
    Map<String, @Nullable Object> stored = asStored(kind, object);
    return kinds.convert(isDryRun ? stored : store.put(key, stored), kind);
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
    Map<String, @Nullable Object> stored = asStored(kind, object);
    if (Canonical.same(timeless(live), timeless(kinds.convert(stored, kind)))) {
      return live;
    }
    return kinds.convert(isDryRun ? stored : save(key, stored), kind);
  }

  /**
   * A valid object with what a cluster allocates for it, in the version that its kind is stored in.
   */
  private Map<String, @Nullable Object> asStored(
      HostedKind kind, Map<String, @Nullable Object> object) {
    ServiceAddresses.allocate(store, kind, object);
    if (!kind.isBuiltIn()
        && JsonText.write(object).getBytes(StandardCharsets.UTF_8).length > MOST_STORED_BYTES) {
      throw ApiError.unexplained(
          "The object is too large for etcd, which takes " + MOST_STORED_BYTES + " bytes.");
    }
    return kinds.toStorage(object, kind);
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
    return !Meta.list(object, "finalizers").isEmpty()
        || Meta.gracePeriod(object) > 0
        || Namespaces.awaitsEmptying(key, object);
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
