package dev.kindsmith.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.OutputData;
import com.pulumi.resources.Resource;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.TestOptions;
import com.pulumi.test.TestResult;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import dev.kindsmith.JsonValue;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterResourceOutputsRequest;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/** Runs one program on the SDK's mocks, and keeps the requests, which show more than mocks see. */
final class MockEngine {
  private static final Logger SILENT = PulumiTestInternal.logger(Level.OFF);

  final Map<String, RegisterResourceRequest> registered = new ConcurrentHashMap<>();
  final Map<String, ReadResourceRequest> read = new ConcurrentHashMap<>();

  private final Map<String, Object> stackOutputs = new ConcurrentHashMap<>();
  private final boolean preview;
  private final Map<String, Object> states = new HashMap<>();

  private MockEngine(boolean preview) {
    this.preview = preview;
  }

  /** Gives each resource an id, and its inputs as its outputs. */
  static MockEngine update() {
    return new MockEngine(false);
  }

  /** Leaves each resource's id and outputs unknown. */
  static MockEngine preview() {
    return new MockEngine(true);
  }

  /** Makes these the outputs of the resource with this name. */
  MockEngine answering(String name, Map<String, ?> state) {
    states.put(name, state);
    return this;
  }

  MockEngine answering(String name, String json) {
    states.put(name, JsonValue.parse(json).toPlain());
    return this;
  }

  /** What the program returned. It must succeed. */
  <T> T run(Supplier<T> program) {
    AtomicReference<T> returned = new AtomicReference<>();
    assertThat(execute(program, returned).exceptions()).isEmpty();
    return returned.get();
  }

  /** The stack's outputs as the engine gets them, spelt as for {@link #input}. */
  JsonValue exports(Consumer<Context> program) {
    assertThat(execute(program).exceptions()).isEmpty();
    return JsonValue.of(stackOutputs);
  }

  /** The first cause of the program's failure. */
  Throwable failure(Supplier<?> program) {
    TestResult result = execute(program, new AtomicReference<>());
    assertThat(result.exitCode()).isNotZero();
    Throwable cause = result.exceptions().get(0);
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause;
  }

  /** One of a resource's inputs, with {@code "?"} for an unknown and {@code {"secret": ...}}. */
  JsonValue input(String name, String property) {
    return JsonValue.of(plain(registered.get(name).getObject()).get(property));
  }

  /** All of a resource's inputs. */
  JsonValue inputs(String name) {
    return JsonValue.of(plain(registered.get(name).getObject()));
  }

  static <T> OutputData<T> data(Output<T> output) {
    return PulumiTestInternal.extractOutputData(output);
  }

  static <T> T value(Output<T> output) {
    return data(output).getValueNullable();
  }

  /** JSON with single quotes, which read better in Java's strings. */
  static JsonValue json(String text) {
    return JsonValue.parse(text.replace('\'', '"'));
  }

  private <T> TestResult execute(Supplier<T> program, AtomicReference<T> returned) {
    return execute(context -> returned.set(program.get()));
  }

  private TestResult execute(Consumer<Context> program) {
    try {
      return PulumiTestInternal.builder()
          .options(TestOptions.builder().preview(preview).build())
          .standardLogger(SILENT)
          .monitorDecorator(unused -> new Recorder())
          .build()
          .runTest(program);
    } finally {
      PulumiTest.cleanup();
    }
  }

  private CompletableFuture<Mocks.ResourceResult> answer(Mocks.ResourceArgs args) {
    return CompletableFuture.completedFuture(
        Mocks.ResourceResult.of(
            preview ? Optional.empty() : Optional.of(args.name + "-id"),
            states.getOrDefault(args.name, preview ? Map.of() : args.inputs)));
  }

  private static Map<String, Object> plain(Struct struct) {
    Map<String, Object> map = new TreeMap<>();
    struct.getFieldsMap().forEach((key, value) -> map.put(key, plain(value)));
    return Constants.SpecialSecretSig.equals(map.get(Constants.SpecialSigKey))
        ? Collections.singletonMap("secret", map.get("value"))
        : map;
  }

  private static Object plain(Value value) {
    return switch (value.getKindCase()) {
      case STRUCT_VALUE -> plain(value.getStructValue());
      case LIST_VALUE ->
          value.getListValue().getValuesList().stream().map(MockEngine::plain).toList();
      case STRING_VALUE -> value.getStringValue().replace(Constants.UnknownValue, "?");
      case NUMBER_VALUE -> value.getNumberValue();
      case BOOL_VALUE -> value.getBoolValue();
      default -> null;
    };
  }

  private final class Recorder extends MockMonitor {
    Recorder() {
      super(MockEngine.this::answer, PulumiTestInternal.mockLog(SILENT));
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
        Resource resource, RegisterResourceRequest request) {
      registered.put(request.getName(), request);
      return super.registerResourceAsync(resource, request);
    }

    @Override
    public CompletableFuture<Void> registerResourceOutputsAsync(
        RegisterResourceOutputsRequest request) {
      plain(request.getOutputs())
          .forEach((name, value) -> stackOutputs.put(name, JsonValue.of(value)));
      return super.registerResourceOutputsAsync(request);
    }

    @Override
    public CompletableFuture<ReadResourceResponse> readResourceAsync(
        Resource resource, ReadResourceRequest request) {
      read.put(request.getName(), request);
      return super.readResourceAsync(resource, request);
    }
  }
}
