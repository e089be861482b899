package dev.kindsmith.benchmarks.operator;

import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.Interceptor;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Follows an operator's reconciliations and counts its writes. */
final class Progress implements Interceptor {
  private static final Duration QUIET = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Set<String> reconciled = ConcurrentHashMap.newKeySet();
  private final AtomicInteger writes = new AtomicInteger();
  private volatile long lastActivity = System.nanoTime();

  void reconciled(String primary) {
    reconciled.add(primary);
    lastActivity = System.nanoTime();
  }

  @Override
  public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
    if (!request.method().equals("GET")) {
      writes.incrementAndGet();
    }
    lastActivity = System.nanoTime();
  }

  /** Waits until each primary has been reconciled and all is quiet, and gives the writes so far. */
  int awaitWrites(int primaries) throws InterruptedException {
    while (reconciled.size() < primaries || idleTime().compareTo(QUIET) < 0) {
      if (idleTime().compareTo(PATIENCE) > 0) {
        throw new IllegalStateException(
            "Only " + reconciled.size() + " primaries were reconciled.");
      }
      Thread.sleep(100);
    }
    reconciled.clear();
    return writes.getAndSet(0);
  }

  private Duration idleTime() {
    return Duration.ofNanos(System.nanoTime() - lastActivity);
  }
}
