package dev.kindsmith.testing;

import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.CallObserver;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/** Records writes, and holds the failures that a test has asked for. Thread-safe. */
final class Journal implements CallObserver {
  private final Queue<FakeWrite> writes = new ConcurrentLinkedQueue<>();
  private final Queue<PlannedFailure> failures = new ConcurrentLinkedQueue<>();

  private record PlannedFailure(Predicate<FakeRequest> matching, int code) {}

  void failNext(Predicate<FakeRequest> matching, int code) {
    failures.add(new PlannedFailure(matching, code));
  }

  List<FakeWrite> writes() {
    return List.copyOf(writes);
  }

  void clearWrites() {
    writes.clear();
  }

  @Override
  public void before(ApiCall call) {
    FakeRequest request = new FakeRequest(call);
    PlannedFailure due =
        failures.stream()
            .filter(failure -> failure.matching().test(request))
            .findFirst()
            .orElse(null);
    if (due != null) {
      failures.remove(due);
      throw new ApiError(due.code(), "The test asked FakeCluster to fail " + request + ".");
    }
  }

  @Override
  public void after(ApiCall call, int code, boolean changed) {
    if (call.verb().isWrite() && (changed || !call.isDryRun())) {
      writes.add(new FakeWrite(new FakeRequest(call), code, changed));
    }
  }
}
