package dev.kindsmith.tests.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The public test data, which lives beside the checkout. Without it, a test is skipped. */
public final class SharedData {
  /** The top of the checkout. */
  public static final Path PROJECT =
      Path.of(System.getProperty("kindsmith.root", "..")).toAbsolutePath().normalize();

  private SharedData() {}

  public static Path path(String relative) {
    Prerequisites.note();
    Path data =
        PROJECT.resolve(System.getProperty("kindsmith.sharedData", "../shared/data")).normalize();
    assumeTrue(Files.isDirectory(data), "needs ../shared/data");
    return data.resolve(relative);
  }

  public static JsonNode json(String relative) {
    try {
      return new ObjectMapper().readTree(path(relative).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
