package dev.kindsmith.fabric8;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.http.Interceptor;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;

/** Notes the requests of a client, and lets a test act just before one of them. */
public final class Requested implements Interceptor {
  private record Trap(String pattern, Runnable action) {}

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<HttpResponse<?>> responses = new CopyOnWriteArrayList<>();
  private final AtomicReference<Trap> trap = new AtomicReference<>();

  public KubernetesClientBuilder client(Config config) {
    return new KubernetesClientBuilder()
        .withConfig(config)
        .withHttpClientBuilderConsumer(http -> http.addOrReplaceInterceptor("requested", this));
  }

  /** Each as its method and path. */
  public List<String> all() {
    return List.copyOf(requests);
  }

  public List<String> writes() {
    return requests.stream().filter(request -> !request.startsWith("GET")).toList();
  }

  public List<HttpResponse<?>> responses() {
    return List.copyOf(responses);
  }

  /** Runs the action once, before the next request that matches is sent. */
  public void beforeNext(String pattern, Runnable action) {
    trap.set(new Trap(pattern, action));
  }

  @Override
  public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
    String summary = request.method() + " " + request.uri().getPath();
    Trap set = trap.get();
    if (set != null && summary.matches(set.pattern()) && trap.compareAndSet(set, null)) {
      set.action().run();
    }
    requests.add(summary);
  }

  @Override
  public void after(
      HttpRequest request, HttpResponse<?> response, AsyncBody.Consumer<List<ByteBuffer>> body) {
    responses.add(response);
  }
}
