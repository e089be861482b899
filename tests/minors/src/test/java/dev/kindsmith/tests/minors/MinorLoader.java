package dev.kindsmith.tests.minors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.TestClassPath;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The tests' class path, with other minors in the place of 1.34. */
final class MinorLoader extends URLClassLoader {
  private MinorLoader(URL[] path) {
    super(path, getPlatformClassLoader());
  }

  static MinorLoader of(String... minors) throws IOException {
    List<Path> path = new ArrayList<>(TestClassPath.entries());
    path.removeIf(entry -> entry.toString().matches(".*kubernetes.1\\.34.*"));
    Stream.of(minors).map(MinorLoader::classes).forEach(path::add);
    List<URL> urls = new ArrayList<>();
    for (Path entry : path) {
      urls.add(entry.toUri().toURL());
    }
    return new MinorLoader(urls.toArray(URL[]::new));
  }

  /** Each folder under kubernetes, oldest first. */
  static List<String> minors() throws IOException {
    try (Stream<Path> folders = Files.list(SharedData.PROJECT.resolve("kubernetes"))) {
      return folders
          .map(folder -> folder.getFileName().toString())
          .filter(name -> name.startsWith("1."))
          .sorted()
          .toList();
    }
  }

  static Path folder(String minor) {
    return SharedData.PROJECT.resolve("kubernetes").resolve(minor);
  }

  static Path classes(String minor) {
    return folder(minor).resolve("target/classes");
  }

  static JsonNode snapshot(String minor) throws IOException {
    return new ObjectMapper()
        .readTree(folder(minor).resolve("src/main/openapi/kubernetes.json").toFile());
  }

  /** Calls a method of {@link Library} as this loader has it. */
  Object call(String method, String... arguments) throws ReflectiveOperationException {
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    return loadClass(Library.class.getName())
        .getMethod(method, types)
        .invoke(null, (Object[]) arguments);
  }
}
