package dev.kindsmith.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a compiler made of some sources.
 *
 * @param generated source files and resources, by path
 * @param classes by binary name
 */
public record Compiled(
    List<Message> errors,
    List<Message> warnings,
    Map<String, String> generated,
    Map<String, byte[]> classes) {

  /** A diagnostic, with the simple name of its file. */
  public record Message(String file, long line, String text) {}

  /** Asserts that there was no error or warning. */
  public Compiled assertClean() {
    assertThat(errors).isEmpty();
    assertThat(warnings).isEmpty();
    return this;
  }

  /** The errors that the processor reported, without the compiler's own. */
  public List<Message> taggedErrors() {
    return errors.stream().filter(error -> error.text().startsWith("[Kindsmith")).toList();
  }

  /** A new loader for the classes. */
  public ClassLoader loader() {
    return loader(Compiled.class.getClassLoader());
  }

  /** A new loader for the classes, on top of another's. */
  public ClassLoader loader(ClassLoader parent) {
    return new ClassLoader(parent) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  /** The result of the class's public static {@code run()}. */
  public Object run(String className) throws ReflectiveOperationException {
    return loader().loadClass(className).getMethod("run").invoke(null);
  }

  /** Writes the class files, for a later compilation's class path. */
  public Path writeClasses(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      Path file = folder.resolve(entry.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
    return folder;
  }
}
