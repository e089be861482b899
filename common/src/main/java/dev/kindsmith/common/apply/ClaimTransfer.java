package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves fields between managers as a value is applied or updated. It knows nothing of metadata.
 *
 * @param ignored paths that this sort of write cannot change, such as the status: nobody gains or
 *     loses them
 */
record ClaimTransfer(KindVersions versions, FieldSet ignored) {

  /** The applier owns just what it sends. What it gives up is removed, unless another owns it. */
  ApplyOutcome apply(
      Map<String, @Nullable Object> live,
      List<Claim> claims,
      Claim applier,
      Map<String, @Nullable Object> config) {
    MergeLayout layout = versions.layout(applier.apiVersion());
    Claim ours = applier.owning(ValueFields.of(config, layout).outside(ignored));
    List<Claim> others = claims.stream().filter(claim -> !claim.isSameEntry(applier)).toList();
    Map<String, @Nullable Object> object = Trees.object(Merging.merge(live, config, layout));
    for (Claim previous : claims) {
      if (previous.isSameEntry(applier)) {
        List<Claim> owners = Stream.concat(others.stream(), Stream.of(ours)).toList();
        object = versions.convert(prune(object, previous, owners), applier.apiVersion());
      }
    }
    ApplyOutcome taken = take(live, object, others);
    return new ApplyOutcome(
        object,
        Stream.concat(taken.claims().stream(), Stream.of(ours)).toList(),
        taken.conflicts());
  }

  /**
   * The updater takes what it adds or changes, without conflict. Only then is its time recorded.
   */
  List<Claim> update(
      Map<String, @Nullable Object> live,
      List<Claim> claims,
      Claim updater,
      Map<String, @Nullable Object> updated,
      FieldSet neverOwned) {
    List<Claim> result = new ArrayList<>(take(live, updated, claims).claims());
    FieldSet written =
        changes(live, updated, updater.apiVersion()).written().outside(ignored).minus(neverOwned);
    if (!written.isEmpty()) {
      FieldSet owned =
          result.stream()
              .filter(updater::isSameEntry)
              .map(Claim::fields)
              .reduce(written, FieldSet::union);
      result.removeIf(updater::isSameEntry);
      result.add(updater.owning(owned));
    }
    return result;
  }

  /** Takes from the claims every field that changes. Only what is removed is no conflict. */
  private ApplyOutcome take(
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object,
      List<Claim> claims) {
    Map<String, FieldChanges> byVersion = new HashMap<>();
    List<Claim> left = new ArrayList<>();
    List<Claim> conflicts = new ArrayList<>();
    for (Claim claim : claims) {
      FieldChanges changes =
          byVersion.computeIfAbsent(claim.apiVersion(), version -> changes(live, object, version));
      FieldSet exposed = claim.fields().outside(ignored);
      FieldSet contested = exposed.intersect(changes.written());
      if (!contested.isEmpty()) {
        conflicts.add(claim.owning(contested));
      }
      FieldSet kept = claim.fields().minus(contested).minus(exposed.intersect(changes.removed()));
      if (!kept.isEmpty()) {
        left.add(claim.owning(kept));
      }
    }
    return new ApplyOutcome(object, left, conflicts);
  }

  private FieldChanges changes(
      Map<String, @Nullable Object> before, Map<String, @Nullable Object> after, String version) {
    return FieldChanges.between(
        versions.convert(before, version),
        versions.convert(after, version),
        versions.layout(version));
  }

  /**
   * Removes what the applier owned and nobody owns now. It finds that by trial: remove all that the
   * applier had, then put back what anyone owns. Of what is still missing only the applier's former
   * fields go, so that a default, which nobody owns, lasts as long as the object around it.
   */
  private Map<String, @Nullable Object> prune(
      Map<String, @Nullable Object> merged, Claim previous, List<Claim> owners) {
    String version = previous.apiVersion();
    FieldSet formerly =
        ValueFields.withEnclosingFields(previous.fields(), versions.layout(version));
    Map<String, FieldSet> ownedByVersion = new LinkedHashMap<>();
    ownedByVersion.put(version, FieldSet.EMPTY);
    owners.forEach(
        owner -> ownedByVersion.merge(owner.apiVersion(), owner.fields(), FieldSet::union));
    Map<String, @Nullable Object> trial = without(merged, formerly, version);
    for (Map.Entry<String, FieldSet> owned : ownedByVersion.entrySet()) {
      String named = owned.getKey();
      FieldSet wanted = ValueFields.withEnclosingFields(owned.getValue(), versions.layout(named));
      trial = without(merged, missing(merged, trial, named).minus(wanted), named);
    }
    return without(merged, missing(merged, trial, version).intersect(formerly), version);
  }

  private FieldSet missing(
      Map<String, @Nullable Object> whole, Map<String, @Nullable Object> part, String version) {
    return pathsIn(whole, version).minus(pathsIn(part, version));
  }

  private FieldSet pathsIn(Map<String, @Nullable Object> object, String version) {
    MergeLayout layout = versions.layout(version);
    return ValueFields.withEnclosingFields(
        ValueFields.of(versions.convert(object, version), layout), layout);
  }

  private Map<String, @Nullable Object> without(
      Map<String, @Nullable Object> object, FieldSet paths, String version) {
    return Trees.object(
        ValueFields.remove(versions.convert(object, version), paths, versions.layout(version)));
  }
}
