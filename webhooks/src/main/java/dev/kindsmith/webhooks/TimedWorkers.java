package dev.kindsmith.webhooks;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs the server's exchanges, each on its own thread and with a deadline. An exchange starts with
 * the TLS handshake, and interrupting its thread closes its connection. The JDK's own time limits
 * will not do, since they are system properties that hold for every server in the process.
 */
final class TimedWorkers implements Executor {
  /** Past this many open requests, the server closes a connection without an answer. */
  private static final int MOST_THREADS = 512;

  private final ThreadPoolExecutor threads =
      new ThreadPoolExecutor(
          0, MOST_THREADS, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), TimedWorkers::daemon);
  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(1, TimedWorkers::daemon);
  private final Map<Thread, Future<?>> receiving = new ConcurrentHashMap<>();
  private final Duration toReceive;
  private final Duration toAnswer;

  TimedWorkers(Duration toReceive, Duration toAnswer) {
    this.toReceive = toReceive;
    this.toAnswer = toAnswer;
    clock.setRemoveOnCancelPolicy(true);
  }

  @Override
  public void execute(Runnable exchange) {
    threads.execute(() -> runTimed(exchange));
  }

  private void runTimed(Runnable exchange) {
    // Cancelling a task interrupts its thread only while the task runs, and never a later exchange.
    FutureTask<?> task = new FutureTask<>(exchange, null);
    receiving.put(Thread.currentThread(), cancelAfter(toReceive, task));
    Future<?> answering = cancelAfter(toAnswer, task);
    task.run();
    received();
    answering.cancel(false);
  }

  /** Says that the current thread has its whole request, so only the later deadline holds. */
  void received() {
    Optional.ofNullable(receiving.remove(Thread.currentThread()))
        .ifPresent(deadline -> deadline.cancel(false));
  }

  /** Refuses new exchanges, and waits for the open ones, which end by their deadlines. */
  void finish() {
    threads.shutdown();
    try {
      threads.awaitTermination(toAnswer.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    threads.shutdownNow();
    clock.shutdownNow();
  }

  private Future<?> cancelAfter(Duration limit, Future<?> task) {
    return clock.schedule(() -> task.cancel(true), limit.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "kindsmith-webhooks");
    thread.setDaemon(true);
    return thread;
  }
}
