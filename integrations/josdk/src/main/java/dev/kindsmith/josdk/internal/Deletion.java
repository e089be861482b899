package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.meta.v1.ObjectMeta;
import java.util.Optional;
import java.util.function.Predicate;

/** Deletes an object only in a version that the caller has judged. */
final class Deletion {
  private static final int ATTEMPTS = 5;

  private Deletion() {}

  /** Deletes an object if it passes the test, which is asked again if the object has changed. */
  static <R extends K8sObject> void ifStill(Resources<R> server, R seen, Predicate<R> isDoomed) {
    Optional<R> live = Optional.of(seen);
    for (int attempt = 1; live.filter(isDoomed).isPresent(); attempt++) {
      try {
        exactly(server, live.get().metadata());
        return;
      } catch (StatusException.Conflict changed) {
        if (attempt == ATTEMPTS) {
          throw changed;
        }
        live = server.get(seen.metadata().name().orElseThrow());
      }
    }
  }

  /** Throws {@link StatusException.Conflict} if the server has another version of the object. */
  static void exactly(Resources<?> server, ObjectMeta seen) {
    if (seen.deletionTimestamp().isEmpty()) {
      server.delete(
          seen.name().orElseThrow(),
          DeleteOptionsArgs.builder()
              .editPreconditions(
                  p ->
                      p.uid(seen.uid().orElseThrow())
                          .resourceVersion(seen.resourceVersion().orElseThrow()))
              .build());
    }
  }
}
