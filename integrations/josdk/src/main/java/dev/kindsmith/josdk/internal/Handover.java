package dev.kindsmith.josdk.internal;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.apply.FieldStep;
import dev.kindsmith.common.value.Trees;
import io.javaoperatorsdk.operator.processing.event.source.informer.Mappers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Corrects the {@code managedFields} that earlier writers left. Each method gives a guarded patch
 * that changes who owns fields and no value, or nothing if all is well.
 */
final class Handover {
  private static final FieldStep METADATA = FieldStep.field("metadata");
  private static final FieldStep STRING_DATA = FieldStep.field("stringData");
  private static final FieldStep DATA = FieldStep.field("data");

  private Handover() {}

  /**
   * Makes the manager the only owner of what it applies, so that a field which a later apply leaves
   * out does go. Only earlier writers on the primary's behalf give way; a user never does.
   */
  static <R extends K8sObject> Optional<PatchBody> beforeApply(
      R live, String manager, ArgsOf<R> intent, String primaryUid) {
    List<Claim> before = claimsOf(live);
    Claim ours = before.stream().filter(applyOf(manager, "")).findFirst().orElse(null);
    if (ours == null) {
      ours = new Claim(manager, true, "", live.apiVersion(), "", FieldSet.EMPTY);
    }
    FieldSet fields = withStringDataAsData(live, ours.fields(), before);
    List<Claim> after = new ArrayList<>();
    for (Claim claim : before) {
      if (claim.manager().equals(Emptying.managerFor(manager))) {
        fields = fields.union(claim.fields());
      } else if (!claim.isSameEntry(ours)) {
        after.add(
            madeItFor(claim, primaryUid)
                ? claim.owning(claim.fields().minus(fieldsOf(intent, manager)))
                : claim);
      }
    }
    after.add(ours.owning(fields));
    return patch(live, before, after);
  }

  /**
   * Kindsmith 1 applied a primary's whole status, and so came to share other controllers' fields.
   * This gives up each field of that apply that another manager owns too.
   */
  static Optional<PatchBody> ofSharedStatus(K8sObject live, String manager) {
    if (live.metadata().managedFields().stream()
        .noneMatch(
            entry ->
                entry.manager().orElse("").equals(manager)
                    && entry.operation().orElse("").equals("Apply")
                    && entry.subresource().orElse("").equals("status"))) {
      return Optional.empty();
    }
    List<Claim> before = claimsOf(live);
    FieldSet theirs =
        before.stream()
            .filter(claim -> !claim.manager().equals(manager))
            .map(Claim::fields)
            .reduce(FieldSet.EMPTY, FieldSet::union);
    Predicate<Claim> isOurs = applyOf(manager, "status");
    return patch(
        live,
        before,
        before.stream()
            .map(claim -> isOurs.test(claim) ? claim.owning(claim.fields().minus(theirs)) : claim)
            .toList());
  }

  private static <R extends K8sObject> FieldSet fieldsOf(ArgsOf<R> intent, String manager) {
    return claimsOf(ManagedFields.apply(null, manager, intent)).stream()
        .filter(applyOf(manager, ""))
        .map(Claim::fields)
        .reduce(FieldSet.EMPTY, FieldSet::union);
  }

  /**
   * Kindsmith 1 applied a Secret's {@code stringData}, which leaves the stored keys without an
   * owner. The manager takes those, except for the ones that others applied in the same way.
   */
  private static FieldSet withStringDataAsData(K8sObject live, FieldSet ours, List<Claim> all) {
    if (!(live.apiVersion().equals("v1") && live.kind().equals("Secret"))
        || ours.child(STRING_DATA).isEmpty()) {
      return ours;
    }
    FieldSet fields = ours.outside(FieldSet.ofPath(List.of(STRING_DATA.name())));
    for (String key : Trees.object(live.asMap().get(DATA.name())).keySet()) {
      Predicate<FieldSet> hasKey =
          set ->
              !set.child(DATA).union(set.child(STRING_DATA)).child(FieldStep.field(key)).isEmpty();
      if (hasKey.test(ours) || all.stream().map(Claim::fields).noneMatch(hasKey)) {
        fields = fields.union(FieldSet.ofPath(List.of(DATA.name(), key)));
      }
    }
    return fields;
  }

  /**
   * Whether this is the writer that tied the object to the primary, such as the SDK's dependent.
   */
  private static boolean madeItFor(Claim claim, String primaryUid) {
    FieldSet metadata = claim.fields().child(METADATA);
    return metadata.child(FieldStep.field("ownerReferences")).children().keySet().stream()
            .anyMatch(item -> item.isKeyed() && primaryUid.equals(Trees.at(item.content(), "uid")))
        || !metadata
            .child(FieldStep.field("annotations"))
            .child(FieldStep.field(Mappers.DEFAULT_ANNOTATION_FOR_NAME))
            .isEmpty();
  }

  private static Predicate<Claim> applyOf(String manager, String subresource) {
    return claim ->
        claim.isApply()
            && claim.manager().equals(manager)
            && claim.subresource().equals(subresource);
  }

  private static List<Claim> claimsOf(K8sObject live) {
    return Claim.readAll(
        Map.of(
            "apiVersion",
            live.apiVersion(),
            "metadata",
            Trees.copyObject(live.metadata().asMap())));
  }

  private static Optional<PatchBody> patch(K8sObject live, List<Claim> before, List<Claim> after) {
    List<?> entries = Claim.writeAll(after);
    if (Set.copyOf(entries).equals(Set.copyOf(Claim.writeAll(before)))) {
      return Optional.empty();
    }
    String json = K8sJson.writeString(Map.of("metadata", Map.of("managedFields", entries)));
    return Optional.of(PatchBody.of("application/merge-patch+json", json).guardedBy(live));
  }
}
