package dev.kindsmith.fabric8;

import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;

/**
 * One edit of a live object: it reads the object, sends the difference that a function makes,
 * guarded by the resourceVersion, and starts again if another writer came first.
 */
record LiveEdit<T extends K8sObject>(Writes<T> writes, String name, UnaryOperator<T> change) {
  private static final int ATTEMPTS = 50;
  private static final int PAUSE_STEP_MILLIS = 10;
  private static final String STATUS = "status";

  /** Edits the status subresource if asked to, and otherwise the rest of the object. */
  T run(boolean isOfStatus) {
    String path = writes.scope().object(name) + (isOfStatus ? "/" + STATUS : "");
    T live = read();
    for (int attempt = 1; ; attempt++) {
      T edited = Objects.requireNonNull(change.apply(live), "The edit returned null.");
      PatchBody diff = Patches.json(live, edited);
      if (diff.isEmpty()) {
        return live;
      }
      PatchBody guarded = diff.guardedBy(live);
      try {
        if (isOfStatus) {
          requireOnlyStatusDiffers(live, edited);
        } else {
          requireStatusIsWritable(live, edited, path, guarded);
        }
        return writes.patch(path, guarded);
      } catch (StatusException.Conflict | StatusException.Invalid refusal) {
        // A server runs a JSON patch before it compares versions. An operation on an item that
        // another writer has just removed is therefore refused as invalid, not as a conflict.
        pause(attempt);
        T latest = read();
        boolean wasOvertaken =
            refusal instanceof StatusException.Conflict
                || !latest.metadata().resourceVersion().equals(live.metadata().resourceVersion());
        if (!wasOvertaken || attempt == ATTEMPTS) {
          throw refusal;
        }
        live = latest;
      }
    }
  }

  private T read() {
    Scope<T> scope = writes.scope();
    return writes.decoder().object(Requests.join(scope.requests().get(scope.object(name))));
  }

  private void requireOnlyStatusDiffers(T live, T edited) {
    if (!withoutStatus(live).equals(withoutStatus(edited))) {
      throw new IllegalArgumentException(
          "editStatus writes only the status of a " + live.kind() + ". Change the rest with edit.");
    }
  }

  /** Only the server knows whether a kind has a status subresource, so a dry run asks it. */
  private void requireStatusIsWritable(T live, T edited, String path, PatchBody patch) {
    Object status = live.asMap().get(STATUS);
    if (Objects.equals(status, edited.asMap().get(STATUS))) {
      return;
    }
    Writes<T> dryRun =
        new Writes<>(
            writes.scope(), writes.options().with(WriteOptions.Flag.DRY_RUN), writes.decoder());
    if (Objects.equals(status, dryRun.patch(path, patch).asMap().get(STATUS))) {
      throw new IllegalArgumentException(
          "The server would ignore this change to the status of a "
              + live.kind()
              + ". Make it with editStatus.");
    }
  }

  private static K8sObject withoutStatus(K8sObject object) {
    return object.asMap().containsKey(STATUS)
        ? K8sObjects.with(object, FieldPath.parse(STATUS), null)
        : object;
  }

  /** The pause is random, so that writers who collided once do not collide again. */
  private static void pause(int attempt) {
    try {
      Thread.sleep(ThreadLocalRandom.current().nextLong((long) attempt * PAUSE_STEP_MILLIS));
    } catch (InterruptedException e) {
      throw Requests.interrupted(e);
    }
  }
}
