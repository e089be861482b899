package dev.kindsmith.example;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** With no argument, shows a tour. Given a file, reads it as its kind and writes it back. */
public final class Main {
  private Main() {}

  /** Runs the example. */
  public static void main(String[] arguments) {
    System.exit(
        run(
            List.of(arguments),
            new PrintStream(System.out, true, StandardCharsets.UTF_8),
            System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    if (arguments.size() > 1) {
      err.println("Give one file, or none for a tour.");
      return 2;
    }
    try {
      if (arguments.isEmpty()) {
        Tour.run(out);
      } else {
        out.println(K8sJson.writeString(read(Path.of(arguments.get(0)))));
      }
      return 0;
    } catch (NoSuchFileException e) {
      err.println("No such file: " + e.getFile());
    } catch (IOException | IllegalArgumentException | MissingFieldException e) {
      err.println(String.join("", arguments) + ": " + e.getMessage());
    }
    return 1;
  }

  private static K8sObject read(Path file) throws IOException {
    byte[] json = Files.readAllBytes(file);
    GenericResource header = K8sJson.read(json, GenericResource.class);
    Class<? extends K8sObject> type =
        ExampleKinds.ALL
            .find(header.apiVersion(), header.kind())
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "the example has no kind " + header.apiVersion() + " " + header.kind()));
    return K8sJson.read(json, type);
  }
}
