package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an object's managedFields as a server does, for the writes to one subresource. It stops
 * short of what a server does next: defaults, validation, and putting back what is ignored.
 */
public final class FieldManager {
  /** What names an object, or is the server's to write. */
  private static final FieldSet NEVER_OWNED =
      FieldSet.of(
          "apiVersion",
          "kind",
          "metadata",
          "metadata.name",
          "metadata.namespace",
          "metadata.creationTimestamp",
          "metadata.selfLink",
          "metadata.uid",
          "metadata.generation",
          "metadata.resourceVersion");

  private static final int MOST_UPDATERS = 10;
  private static final String OLDEST_UPDATERS = "ancient-changes";
  private static final String UNRECORDED_UPDATERS = "before-first-apply";

  private final ClaimTransfer transfer;
  private final Map<String, @Nullable Object> blank;
  private final String apiVersion;
  private final String subresource;

  /**
   * @param blank an object with nothing set but its kind, in the version of those that are passed
   *     in
   * @param subresource empty for the object itself
   * @param ignored the paths that a write here cannot change
   */
  public FieldManager(
      KindVersions versions,
      Map<String, @Nullable Object> blank,
      String subresource,
      FieldSet ignored) {
    this.transfer = new ClaimTransfer(versions, ignored);
    this.blank = bare(blank);
    this.apiVersion = String.valueOf(blank.get("apiVersion"));
    this.subresource = subresource;
  }

  /**
   * Applies a configuration that has passed {@link ConfigCheck}. The outcome's object has its
   * managedFields.
   *
   * @param live null if the object does not exist yet
   */
  public ApplyOutcome apply(
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> config,
      String manager,
      Instant now) {
    Map<String, @Nullable Object> before = live == null ? blank : bare(live);
    List<Claim> claims = Claim.readAll(live);
    if (claims.isEmpty()) {
      claims = update(blank, claims, before, UNRECORDED_UPDATERS, now);
    }
    Claim applier = claim(manager, true, now);
    ApplyOutcome outcome = transfer.apply(before, claims, applier, config);
    // The time tells of the last change to the object, not to its owners.
    String time =
        Canonical.same(before, outcome.object())
            ? claims.stream().filter(applier::isSameEntry).map(Claim::time).findAny().orElse("")
            : applier.time();
    List<Claim> result =
        outcome.claims().stream()
            .map(claim -> claim.isSameEntry(applier) ? claim.at(time) : claim)
            .map(claim -> claim.owning(claim.fields().minus(NEVER_OWNED)))
            .filter(claim -> !claim.fields().isEmpty())
            .toList();
    ApplyOutcome recorded =
        new ApplyOutcome(Claim.record(result, outcome.object()), result, outcome.conflicts());
    return manager.equals(LastApplied.MANAGER)
        ? LastApplied.ease(recorded, before, config, transfer.versions().layout(apiVersion))
        : recorded;
  }

  /**
   * The updated object with its managedFields. Its own count if it has any and is no subresource,
   * which is how a client rewrites them; a list that is empty, or has one empty entry, clears them.
   *
   * @param live null if the object is being created
   */
  public Map<String, @Nullable Object> update(
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> updated,
      String manager,
      Instant now) {
    List<Claim> claims = subresource.isEmpty() ? sentOrLive(updated, live) : Claim.readAll(live);
    // Once cleared, the record stays empty until the next apply.
    if (!claims.isEmpty() || live == null) {
      claims =
          capped(update(live == null ? blank : bare(live), claims, bare(updated), manager, now));
    }
    return Claim.record(claims, updated);
  }

  private List<Claim> update(
      Map<String, @Nullable Object> live,
      List<Claim> claims,
      Map<String, @Nullable Object> updated,
      String manager,
      Instant now) {
    return transfer.update(live, claims, claim(manager, false, now), updated, NEVER_OWNED);
  }

  private static List<Claim> sentOrLive(Object updated, @Nullable Object live) {
    Object sent = Trees.at(updated, "metadata", "managedFields");
    if (List.of().equals(sent) || List.of(Map.of()).equals(sent)) {
      return List.of();
    }
    // A server overlooks malformed ones, since a client may have mangled what it does not know.
    boolean counts = sent != null && Trees.array(sent).stream().allMatch(Claim::isWellFormed);
    return Claim.readAll(counts ? updated : live);
  }

  /** Folds the oldest updaters into one entry for each version, until few enough are left. */
  private static List<Claim> capped(List<Claim> claims) {
    List<Claim> updaters =
        claims.stream()
            .filter(claim -> !claim.isApply())
            .sorted(Comparator.comparing(Claim::time).thenComparing(Claim::manager))
            .toList();
    List<Claim> result = new ArrayList<>(claims);
    Map<String, Claim> folded = new HashMap<>();
    int excess = updaters.size() - MOST_UPDATERS;
    for (int i = 0; i < updaters.size() && excess > 0; i++) {
      Claim next = updaters.get(i);
      Claim older = folded.putIfAbsent(next.apiVersion(), next);
      if (older != null) {
        FieldSet fields = older.fields().union(next.fields());
        Claim both = new Claim(OLDEST_UPDATERS, false, "", next.apiVersion(), next.time(), fields);
        result.removeAll(List.of(older, next));
        result.add(both);
        folded.put(next.apiVersion(), both);
        excess--;
      }
    }
    return result;
  }

  private Claim claim(String manager, boolean isApply, Instant now) {
    String time = now.truncatedTo(ChronoUnit.SECONDS).toString();
    return new Claim(manager, isApply, subresource, apiVersion, time, FieldSet.EMPTY);
  }

  /** The object with metadata, but without managedFields. */
  private static Map<String, @Nullable Object> bare(Map<String, @Nullable Object> object) {
    return Claim.record(List.of(), object);
  }
}
