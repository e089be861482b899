package dev.kindsmith.tests.builds;

import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.tests.support.Folders;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Eclipse's language server, driven over its standard streams as an editor would. */
final class LanguageServer {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int CHANGED = 2;

  /** A new network namespace, whose only interface is loopback. */
  private static final List<String> NO_NETWORK = List.of("--map-root-user", "--net");

  private final Process process;
  private final BlockingQueue<JsonNode> incoming = new LinkedBlockingQueue<>();
  private final Map<String, List<String>> errors = new TreeMap<>();
  private final List<String> log = new ArrayList<>();
  private int lastId;

  /** Starts the server, which keeps all its own files in the given folder. */
  LanguageServer(Path home) throws IOException, InterruptedException {
    Path unshare = Tools.onPath("unshare");
    if (new Command(home, unshare, NO_NETWORK, "true").start(home.resolve("unshare.log")).waitFor()
        != 0) {
      abort("needs the right to make a network namespace");
    }
    // Without this file the server looks up Gradle's versions, even with Gradle turned off.
    Folders.write(home.resolve("cache/tooling/gradle/versions.json"), "[]");
    List<String> jvm =
        Stream.concat(Command.QUICK_JVM.stream(), Stream.of("-Duser.home=" + home))
            .map(flag -> "--jvm-arg=" + flag)
            .toList();
    process =
        new Command(
                home,
                unshare,
                NO_NETWORK,
                Tools.jdtls(),
                jvm,
                "-configuration",
                home.resolve("configuration"),
                "-data",
                home.resolve("data"))
            .with("JAVA_HOME", Tools.jdk25())
            .with("XDG_CACHE_HOME", home.resolve("cache"))
            .start(home.resolve("server.log"));
    Thread reader = new Thread(this::readMessages);
    reader.setDaemon(true);
    reader.start();
  }

  /** Imports a Maven project. */
  void open(Path project, Path mavenSettings) throws IOException, InterruptedException {
    Map<String, Object> settings =
        Map.of(
            "java.configuration.maven.userSettings", mavenSettings.toString(),
            "java.import.gradle.enabled", false,
            "java.telemetry.enabled", false);
    request(
        "initialize",
        Map.of(
            "rootUri",
            uri(project),
            "capabilities",
            Map.of(),
            "initializationOptions",
            Map.of("settings", settings)));
    notify("initialized", Map.of());
    await("the import", message -> message.at("/params/type").asText().equals("ServiceReady"));
  }

  /** Reports a saved file, which starts an incremental build. */
  void saved(Path file) throws IOException {
    notify(
        "workspace/didChangeWatchedFiles",
        Map.of("changes", List.of(Map.of("uri", uri(file), "type", CHANGED))));
  }

  /** Waits until the project's errors, each a line "A.java: text", together match a pattern. */
  void awaitErrors(String pattern) throws IOException, InterruptedException {
    await(
        "errors that match " + pattern,
        message -> String.join("\n", currentErrors()).matches(pattern));
  }

  /** Where go-to-definition leads from the first use of a word in a file's first line. */
  String definition(Path file, String word) throws IOException, InterruptedException {
    Map<String, Integer> position =
        Map.of("line", 0, "character", Files.readString(file).indexOf(word));
    return request(
            "textDocument/definition",
            Map.of("textDocument", Map.of("uri", uri(file)), "position", position))
        .at("/0/uri")
        .asText();
  }

  void stop() throws InterruptedException {
    Command.end(process);
  }

  private List<String> currentErrors() {
    return errors.values().stream().flatMap(List::stream).toList();
  }

  private JsonNode request(String method, Object parameters)
      throws IOException, InterruptedException {
    int id = ++lastId;
    send(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", parameters));
    return await(method, message -> !message.has("method") && message.path("id").asInt() == id)
        .path("result");
  }

  private void notify(String method, Object parameters) throws IOException {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", parameters));
  }

  private void send(Map<String, Object> message) throws IOException {
    byte[] body = JSON.writeValueAsBytes(message);
    OutputStream out = process.getOutputStream();
    out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
    out.write(body);
    out.flush();
  }

  private JsonNode await(String what, Predicate<JsonNode> wanted)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (process.isAlive() && Instant.now().isBefore(deadline)) {
      JsonNode message = incoming.poll(1, TimeUnit.SECONDS);
      if (message != null) {
        note(message);
        if (wanted.test(message)) {
          return message;
        }
      }
    }
    throw new AssertionError(
        "Gave up on %s, with the errors %s and this log:%n%s"
            .formatted(what, currentErrors(), String.join("\n", log)));
  }

  private void note(JsonNode message) throws IOException {
    String method = message.path("method").asText();
    String file = message.at("/params/uri").asText().replaceFirst("^file:/*", "/");
    if (method.equals("textDocument/publishDiagnostics") && file.endsWith(".java")) {
      errors.put(
          file,
          message
              .at("/params/diagnostics")
              .valueStream()
              .filter(diagnostic -> diagnostic.path("severity").asInt() == 1)
              .map(
                  diagnostic ->
                      Path.of(file).getFileName() + ": " + diagnostic.path("message").asText())
              .toList());
    } else if (method.equals("window/logMessage")) {
      log.add(message.at("/params/message").asText());
    } else if (!method.isEmpty() && message.has("id")) {
      send(Map.of("jsonrpc", "2.0", "id", message.get("id"), "result", JSON.nullNode()));
    }
  }

  private void readMessages() {
    try (InputStream in = new BufferedInputStream(process.getInputStream())) {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          String length = header.toString().replaceFirst("(?s).*Content-Length: (\\d+).*", "$1");
          incoming.add(JSON.readTree(in.readNBytes(Integer.parseInt(length))));
          header.setLength(0);
        }
      }
    } catch (IOException e) {
      // Stopping the server closes the stream.
      if (process.isAlive()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static String uri(Path file) {
    return file.toUri().toString();
  }
}
