package dev.kindsmith.internal.store;

import dev.kindsmith.common.classfile.InputList;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a class whose imported CRD or baseline has changed since it was compiled. Maven and
 * Gradle do not know that the compiler reads resources, so they copy the new file beside the old
 * classes.
 */
final class StaleClasses {
  /** The lists that have been found current. The classes of one import all name the same one. */
  private static final Map<ClassLoader, Set<String>> CURRENT = new WeakHashMap<>();

  private final ClassLoader loader;
  private final URL list;

  private StaleClasses(ClassLoader loader, URL list) {
    this.loader = loader;
    this.list = list;
  }

  /** Throws an error, which unlike an exception leaves a class's initializer unwrapped. */
  static synchronized void requireCurrent(Class<?> type, String listName) {
    ClassLoader loader = type.getClassLoader();
    Set<String> current = CURRENT.computeIfAbsent(loader, unused -> new HashSet<>());
    if (loader == null || current.contains(listName)) {
      return;
    }
    try {
      URL list = loader.getResource(InputList.path(listName));
      String changed = list == null ? null : new StaleClasses(loader, list).changedFile();
      if (changed != null) {
        throw new LinkageError(
            type.getName()
                + " is out of date: "
                + changed
                + " has changed since it was compiled. Compile again from clean, as with mvn clean compile.");
      }
    } catch (IOException | URISyntaxException e) {
      throw new LinkageError("Cannot tell whether " + type.getName() + " is up to date.", e);
    }
    current.add(listName);
  }

  /** The first resource that differs or is new. One that the build leaves out cannot be judged. */
  private @Nullable String changedFile() throws IOException, URISyntaxException {
    Map<String, Set<String>> compiled =
        InputList.parse(new String(read(list), StandardCharsets.UTF_8)).checksums();
    for (Map.Entry<String, Set<String>> input : compiled.entrySet()) {
      String name = input.getKey();
      URL resource = find(name);
      if (resource != null && input.getValue().contains(InputList.FOLDER)) {
        for (String file : filesIn(resource)) {
          String whole = name.isEmpty() ? file : name + "/" + file;
          if (InputList.isSchemaFile(file)
              && !compiled.containsKey(whole)
              && !whole.startsWith("META-INF/")) {
            return whole;
          }
        }
      } else if (resource != null
          && !input.getValue().contains(InputList.checksum(read(resource)))) {
        return name;
      }
    }
    return null;
  }

  /**
   * The resource in the list's own jar or folder, since a library may have one of the same name.
   * Gradle keeps resources in a folder apart from the classes, so a folder may also stand in.
   */
  private @Nullable URL find(String name) throws IOException, URISyntaxException {
    URL beside = new URL(list, new URI(null, null, "../../../" + name, null).toASCIIString());
    try {
      beside.openStream().close();
      return beside;
    } catch (IOException absent) {
      URL elsewhere = isFile(list) ? loader.getResource(name) : null;
      return elsewhere != null && isFile(elsewhere) ? elsewhere : null;
    }
  }

  private static List<String> filesIn(URL folder) throws IOException, URISyntaxException {
    if (isFile(folder)) {
      Path top = Path.of(folder.toURI());
      try (Stream<Path> files = Files.walk(top)) {
        return files
            .filter(Files::isRegularFile)
            .map(file -> top.relativize(file).toString().replace('\\', '/'))
            .toList();
      }
    } else if (folder.openConnection() instanceof JarURLConnection jar
        && jar.getEntryName() != null) {
      String prefix = jar.getEntryName() + "/";
      return jar.getJarFile().stream()
          .map(JarEntry::getName)
          .filter(entry -> entry.startsWith(prefix))
          .map(entry -> entry.substring(prefix.length()))
          .toList();
    }
    return List.of();
  }

  private static boolean isFile(URL url) {
    return url.getProtocol().equals("file");
  }

  private static byte[] read(URL url) throws IOException {
    try (InputStream in = url.openStream()) {
      return in.readAllBytes();
    }
  }
}
