package dev.kindsmith.josdk;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.fabric8.EventRecorder;
import dev.kindsmith.meta.v1.ObjectMeta;
import java.util.Map;

/** Tells the operator's owner and the object's of a primary that does not fit its class. */
final class Unreadable {
  private static final System.Logger LOG = System.getLogger("dev.kindsmith.josdk");

  private Unreadable() {}

  /** Returns false, and reports nothing, if the primary can be read. */
  static boolean report(Primary<?> primary, EventRecorder events) {
    try {
      primary.object();
      return false;
    } catch (K8sJsonException misfit) {
      LOG.log(System.Logger.Level.WARNING, "Cannot read " + primary + ": " + misfit.getMessage());
      ObjectMeta identity =
          ObjectMeta.builder()
              .name(primary.getMetadata().getName())
              .namespace(primary.getMetadata().getNamespace())
              .uid(primary.getMetadata().getUid())
              .build();
      events.warning(
          GenericResource.fromMap(
              Map.of(
                  "apiVersion", primary.getApiVersion(),
                  "kind", primary.getKind(),
                  "metadata", identity)),
          "Unreadable",
          String.valueOf(misfit.getMessage()));
      return true;
    }
  }
}
