package dev.kindsmith.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Proves that the tests which need another program or the public data skip cleanly without them. A
 * first run notes which tests ask for one. CI then runs just those again with all of them hidden,
 * which takes seconds. JUnit finds this class as a service.
 */
public final class Prerequisites implements TestExecutionListener, PostDiscoveryFilter {
  private static final Path NOTES = Path.of("target", "tests-with-prerequisites.txt");
  private static final boolean ARE_HIDDEN = Boolean.getBoolean("kindsmith.withoutPrerequisites");
  private static final Set<UniqueId> NOTED = ConcurrentHashMap.newKeySet();

  private static volatile UniqueId running;

  private List<UniqueId> toRepeat;

  /** Notes that the running test needs something that a fresh machine lacks. */
  public static void note() {
    UniqueId test = running;
    if (test == null || ARE_HIDDEN || !NOTED.add(test)) {
      return;
    }
    try {
      Files.createDirectories(NOTES.getParent());
      Files.writeString(NOTES, test + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    running = test.getUniqueIdObject();
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    running = test.getParentIdObject().orElse(null);
  }

  @Override
  public FilterResult apply(TestDescriptor test) {
    UniqueId id = test.getUniqueId();
    return FilterResult.includedIf(
        !ARE_HIDDEN
            || toRepeat().stream().anyMatch(noted -> noted.hasPrefix(id) || id.hasPrefix(noted)));
  }

  private List<UniqueId> toRepeat() {
    if (toRepeat == null) {
      try {
        toRepeat =
            Files.exists(NOTES)
                ? Files.readAllLines(NOTES).stream().map(UniqueId::parse).toList()
                : List.of();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return toRepeat;
  }
}
