package dev.kindsmith.example;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.kubernetes.Kinds;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * With no argument, shows a tour. Given a YAML or JSON file, reads each object as its kind and
 * writes it back as a line of JSON.
 */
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
        for (K8sObject object : read(Path.of(arguments.get(0)), err)) {
          out.println(K8sJson.writeString(object));
        }
      }
      return 0;
    } catch (NoSuchFileException e) {
      err.println("No such file: " + e.getFile());
    } catch (ManifestException e) {
      err.println(e.getMessage());
    } catch (IOException | IllegalArgumentException | MissingFieldException e) {
      err.println(String.join("", arguments) + ": " + e.getMessage());
    }
    return 1;
  }

  private static List<K8sObject> read(Path file, PrintStream err) throws IOException {
    Manifests.Reader reader = Manifests.reader(ExampleKinds.ALL, Kinds.ALL);
    List<K8sObject> objects;
    try {
      objects = reader.read(file);
    } catch (ManifestException strict) {
      // What a lenient reader accepts had only unknown fields and kinds, which are kept but worth a
      // note.
      objects = reader.lenient().read(file);
      err.println(strict.getMessage());
    }
    if (objects.isEmpty()) {
      throw new IllegalArgumentException("there is no object in it");
    }
    for (K8sObject object : objects) {
      if (object instanceof GenericResource) {
        err.println(
            "The example has no class for "
                + object.apiVersion()
                + " "
                + object.kind()
                + ", so it is written back unchecked.");
      }
    }
    return objects;
  }
}
