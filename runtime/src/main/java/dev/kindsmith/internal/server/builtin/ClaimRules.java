package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.builtin.Minors;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The relations between the fields of a PersistentVolumeClaim. */
final class ClaimRules {

  private static final String CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";

  private ClaimRules() {}

  static void addTo(Relations all) {
    all.add(Stage.CHECK, "PersistentVolumeClaimSpec", ClaimRules::checkSpec);
    all.add(Stage.CREATE, "PersistentVolumeClaim", claim -> pairSources(claim.at("spec")));
    all.add(Stage.UPDATE, "PersistentVolumeClaim", claim -> pairSources(claim.at("spec")));
    all.add(
        Stage.CHECK_OBJECT,
        "PersistentVolumeClaim",
        claim -> {
          if (claim.isUpdate()) {
            checkUpdate(claim);
          }
        });
  }

  /** {@code dataSource} is the older field. A server ignores a kind that it never took there. */
  private static void pairSources(Part spec) {
    // A source in another namespace is behind a feature gate in every minor.
    if (!spec.is("dataSourceRef.namespace", "")
        && spec.minor() <= Minors.LATEST
        && !spec.old().has("dataSourceRef")) {
      spec.set("dataSourceRef", null);
    }
    boolean isKnown =
        spec.is("dataSource.apiGroup", "")
            ? spec.is("dataSource.kind", "PersistentVolumeClaim")
            : spec.is("dataSource.apiGroup", "snapshot.storage.k8s.io")
                && spec.is("dataSource.kind", "VolumeSnapshot");
    if (!isKnown && !spec.has("dataSourceRef") && !spec.old().has("dataSource")) {
      spec.set("dataSource", null);
    }
    spec.fill("dataSourceRef", spec.get("dataSource"));
    if (spec.has("dataSourceRef") && spec.is("dataSourceRef.namespace", "")) {
      spec.fill(
          "dataSource", Trees.pick(spec.get("dataSourceRef"), List.of("apiGroup", "kind", "name")));
    }
  }

  private static void checkSpec(Part spec) {
    List<?> modes = spec.list("accessModes");
    spec.forbiddenIf(
        modes.contains("ReadWriteOncePod") && modes.stream().distinct().count() > 1,
        "accessModes",
        "must have no other mode beside ReadWriteOncePod");
    Part storage =
        spec.at("resources.requests.storage")
            .reportedAt(spec.path().then("resources").then("storage"));
    storage.require("is required in requests", "");
    storage.invalidIf(
        storage.value() != null && storage.amount().signum() <= 0,
        "",
        "must be greater than 0 in requests");
    for (String field : List.of("dataSource", "dataSourceRef")) {
      Part source = spec.at(field);
      if (source.is("apiGroup", "")) {
        source.invalidIf(
            source.value() != null && !source.is("kind", "PersistentVolumeClaim"),
            "",
            "must be a PersistentVolumeClaim, or have an apiGroup");
      } else {
        source.checkFormat("apiGroup", TextFormat.SUBDOMAIN);
      }
    }
    spec.invalidIf(
        spec.has("dataSource")
            && spec.has("dataSourceRef")
            && spec.is("dataSourceRef.namespace", "")
            && Stream.of("apiGroup", "kind", "name")
                .anyMatch(
                    field ->
                        !spec.at("dataSource").is(field, spec.at("dataSourceRef").text(field))),
        "",
        "must have a dataSource that equals its dataSourceRef");
  }

  private static void checkUpdate(Part claim) {
    Part spec = claim.at("spec");
    Part old = spec.old();
    boolean isBound = claim.old().is("status.phase", "Bound");
    List<String> mutable =
        new ArrayList<>(
            isBound
                ? List.of("resources.requests.storage", "volumeAttributesClassName")
                : List.of());
    Part annotation = claim.at("metadata.annotations").key(CLASS_ANNOTATION);
    if (!old.has("volumeName")) {
      mutable.add("volumeName");
    }
    if (!old.has("storageClassName")
        && (annotation.old().value() == null
            || annotation.old().is("", spec.text("storageClassName")))) {
      mutable.add("storageClassName");
    }
    spec.forbiddenIf(
        spec.isChanged(mutable.toArray(String[]::new)),
        "",
        "is immutable, but for the requested storage and the volumeAttributesClassName of a bound claim");
    BigDecimal wanted = spec.at("resources.requests.storage").amount();
    spec.forbiddenIf(
        wanted.compareTo(old.at("resources.requests.storage").amount()) < 0
            && wanted.compareTo(claim.old().at("status.capacity.storage").amount()) <= 0,
        "resources.requests.storage",
        "may be lowered only while it stays above the claim's capacity");
    annotation.invalidIf(
        annotation.isChanged()
            && !(annotation.value() == null
                && annotation.old().is("", spec.text("storageClassName"))),
        "",
        "is immutable");
  }
}
