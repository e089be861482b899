package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.classfile.InputList;
import dev.kindsmith.processor.importer.shape.BadInput;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the files that an import names.
 *
 * @param roots the folders to look in, in order
 * @param resources the last resort: gives a file from the compiler's own paths, if it is there
 */
public record SchemaFiles(List<Path> roots, Function<String, Optional<byte[]>> resources) {

  /** As {@link #read}, for a file that is not imported. Gives the reason if it cannot be read. */
  public Optional<String> tryRead(String name, BiConsumer<String, byte[]> reader) {
    try {
      read(name, reader);
      return Optional.empty();
    } catch (BadInput bad) {
      return Optional.of(bad.words());
    }
  }

  /** Hands over the named file, or each YAML and JSON file under the named folder. */
  public void read(String name, BiConsumer<String, byte[]> reader) {
    if (name.contains("://")) {
      throw new BadInput(ImportMessage.URL, name);
    }
    Set<String> tried = new LinkedHashSet<>();
    try {
      Path written = Path.of(name.replace('\\', '/'));
      List<Path> places =
          written.isAbsolute()
              ? List.of(written)
              : roots.stream().map(root -> root.resolve(written)).toList();
      for (Path place : places) {
        if (Files.exists(place)) {
          for (Path file : filesAt(place)) {
            reader.accept(file.toString(), Files.readAllBytes(file));
          }
          return;
        }
        tried.add(place.toString());
      }
      if (!written.isAbsolute()) {
        tried.add("the compiler's output folder, source path and class path");
        Optional<byte[]> resource = resources.apply(name);
        if (resource.isPresent()) {
          reader.accept(name, resource.get());
          return;
        }
      }
    } catch (IOException | UncheckedIOException | InvalidPathException failure) {
      throw new BadInput(ImportMessage.UNREADABLE, name, failure);
    }
    throw new BadInput(ImportMessage.NOT_FOUND, name, String.join("; ", tried));
  }

  private static List<Path> filesAt(Path place) throws IOException {
    if (!Files.isDirectory(place)) {
      return List.of(place);
    }
    try (Stream<Path> files = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(
              file ->
                  Files.isRegularFile(file)
                      && InputList.isSchemaFile(
                          place.relativize(file).toString().replace('\\', '/')))
          .sorted(Comparator.comparing(file -> file.toString().replace('\\', '/')))
          .toList();
    }
  }
}
