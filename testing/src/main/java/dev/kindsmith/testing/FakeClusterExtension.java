package dev.kindsmith.testing;

import dev.kindsmith.KindRegistry;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives each JUnit 5 test a {@link FakeCluster} of its own, and closes it afterwards. Put one in a
 * field with {@code @RegisterExtension}. A test, and its {@code @BeforeEach} and {@code @AfterEach}
 * methods, take the cluster as a parameter.
 */
public final class FakeClusterExtension implements ParameterResolver, AfterEachCallback {
  private final KindRegistry[] registries;
  private final ExtensionContext.Namespace scope = ExtensionContext.Namespace.create(new Object());

  private FakeClusterExtension(KindRegistry[] registries) {
    this.registries = registries;
  }

  /** An extension whose clusters serve the kinds in the registries. */
  public static FakeClusterExtension of(KindRegistry... registries) {
    return new FakeClusterExtension(registries.clone());
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == FakeCluster.class;
  }

  @Override
  public FakeCluster resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (context.getTestMethod().isEmpty()) {
      throw new ParameterResolutionException(
          "Each test has its own FakeCluster, so only a test, @BeforeEach or @AfterEach can take"
              + " one. To share one, call FakeCluster.start.");
    }
    return context
        .getStore(scope)
        .getOrComputeIfAbsent(
            FakeCluster.class, unused -> FakeCluster.start(registries), FakeCluster.class);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    FakeCluster cluster = context.getStore(scope).remove(FakeCluster.class, FakeCluster.class);
    if (cluster != null) {
      cluster.close();
    }
  }
}
