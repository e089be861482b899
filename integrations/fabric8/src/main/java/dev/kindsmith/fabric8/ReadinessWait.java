package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Readiness;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One wait for an object to be ready. It polls: each read is then the server's latest, never a
 * cache's copy from before the write that started a rollout.
 */
final class ReadinessWait<T extends K8sObject> {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

  /** Lets the last read finish, so that even a timeout of zero gets one answer. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final Duration FOR_EVER = Duration.ofDays(36_500);

  private final Scope<T> scope;
  private final String path;
  private final @Nullable Predicate<? super T> test;
  private final String subject;
  private final Duration timeout;
  private final long start = System.nanoTime();
  private boolean wasSeen;
  private String reason = "the server has not answered";

  /** With no test, {@link Readiness} judges. */
  ReadinessWait(
      Scope<T> scope, String name, @Nullable Predicate<? super T> test, Duration timeout) {
    if (timeout.isNegative()) {
      throw new IllegalArgumentException("A timeout cannot be negative.");
    }
    String namespace = scope.effectiveNamespace();
    this.scope = scope;
    this.test = test;
    this.path = scope.object(name);
    this.subject = scope.type().kind() + " " + (namespace.isEmpty() ? "" : namespace + "/") + name;
    this.timeout = shorter(timeout, FOR_EVER);
  }

  T run(Consumer<String> progress) {
    String reported = "";
    try {
      for (Duration pause = FIRST_PAUSE; ; pause = shorter(pause.multipliedBy(2), LONGEST_PAUSE)) {
        T ready = poll();
        if (ready != null) {
          return ready;
        }
        if (!reason.equals(reported)) {
          reported = reason;
          progress.accept(reason);
        }
        if (remaining().isZero()) {
          String waited = timeout.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
          throw new NotReadyException(subject + " is not ready after " + waited, reason, true);
        }
        TimeUnit.NANOSECONDS.sleep(shorter(pause, remaining()).toNanos());
      }
    } catch (InterruptedException e) {
      throw Requests.interrupted(e);
    }
  }

  /** The object if it is ready. Otherwise notes the reason. */
  private @Nullable T poll() throws InterruptedException {
    CompletableFuture<byte[]> response = scope.requests().get(path);
    try {
      byte[] json = response.get(remaining().plus(GRACE).toNanos(), TimeUnit.NANOSECONDS);
      T object = new Decoder<>(scope.type(), null).object(json);
      wasSeen = true;
      if (test != null) {
        reason = "it does not pass the test";
        return test.test(object) ? object : null;
      }
      Readiness readiness = Readiness.of(object);
      if (readiness.isFailed()) {
        throw hopeless(readiness.reason());
      }
      reason = readiness.reason();
      return readiness.isReady() ? object : null;
    } catch (TimeoutException e) {
      reason = "the server has not answered";
    } catch (ExecutionException e) {
      note(Requests.failure(e));
    } finally {
      response.cancel(true);
    }
    return null;
  }

  private void note(KubernetesClientException failure) {
    if (failure instanceof StatusException.NotFound notFound) {
      // A server that is starting does not know custom kinds yet, and then names no object.
      if (wasSeen && notFound.isAboutObject) {
        throw hopeless("it was deleted");
      }
      reason = "it does not exist";
    } else if (failure.getCode() / 100 == 4 && failure.getCode() != 429) {
      throw failure;
    } else {
      reason = "it cannot be read (" + failure.getMessage() + ")";
    }
  }

  private NotReadyException hopeless(String why) {
    return new NotReadyException(subject + " will not become ready", why, false);
  }

  private Duration remaining() {
    Duration left = timeout.minusNanos(System.nanoTime() - start);
    return left.isNegative() ? Duration.ZERO : left;
  }

  private static Duration shorter(Duration one, Duration other) {
    return one.compareTo(other) <= 0 ? one : other;
  }
}
