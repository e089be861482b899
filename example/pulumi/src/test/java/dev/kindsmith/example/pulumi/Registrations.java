package dev.kindsmith.example.pulumi;

import com.pulumi.Context;
import com.pulumi.resources.Resource;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/** Collects the requests themselves, because mocks are not shown aliases. */
final class Registrations extends MockMonitor {
  private final Map<String, RegisterResourceRequest> byName = new ConcurrentHashMap<>();

  private Registrations() {
    super(
        args ->
            CompletableFuture.completedFuture(
                Mocks.ResourceResult.of(Optional.of(args.name), args.inputs)),
        PulumiTestInternal.mockLog());
  }

  /** What the program registers, by name. */
  static Map<String, RegisterResourceRequest> of(Consumer<Context> program) {
    Registrations monitor = new Registrations();
    try {
      PulumiTestInternal.builder()
          .monitorDecorator(unused -> monitor)
          .build()
          .runTest(program)
          .throwOnError();
    } finally {
      PulumiTest.cleanup();
    }
    return monitor.byName;
  }

  @Override
  public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
      Resource resource, RegisterResourceRequest request) {
    if (request.getCustom()) {
      byName.put(request.getName(), request);
    }
    return super.registerResourceAsync(resource, request);
  }
}
