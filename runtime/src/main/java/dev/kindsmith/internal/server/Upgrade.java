package dev.kindsmith.internal.server;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands the fields of an updating manager to an applying one. It needs no schema. */
public final class Upgrade {
  private Upgrade() {}

  /**
   * The object's managedFields afterwards, or null if the updater owns nothing. What it wrote to a
   * subresource stays its own, as in kubectl's upgrade.
   */
  public static @Nullable Object managedFields(K8sObject live, String updater, String applier) {
    if (applier.isEmpty()) {
      throw new IllegalArgumentException("A field manager needs a name.");
    }
    List<Claim> claims = new ArrayList<>(Claim.readAll(Trees.copyObject(live.asMap())));
    List<Claim> updates =
        claims.stream()
            .filter(claim -> claim.manager().equals(updater) && !claim.isApply())
            .filter(claim -> claim.subresource().isEmpty())
            .sorted(Comparator.comparing(Claim::time).reversed())
            .toList();
    claims.removeAll(updates);
    for (Claim update : updates) {
      Claim fresh =
          new Claim(applier, true, "", update.apiVersion(), update.time(), FieldSet.EMPTY);
      Claim heir = claims.stream().filter(fresh::isSameEntry).findFirst().orElse(fresh);
      // Another version may have other names for its fields, so those are only released.
      if (heir.apiVersion().equals(update.apiVersion())) {
        claims.remove(heir);
        claims.add(heir.owning(heir.fields().union(update.fields())));
      }
    }
    return updates.isEmpty() ? null : Claim.writeAll(claims);
  }
}
