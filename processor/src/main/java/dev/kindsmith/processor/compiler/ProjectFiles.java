package dev.kindsmith.processor.compiler;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Finds a project's resources, which no compiler offers to a processor in every build tool. */
public final class ProjectFiles {
  private static final List<StandardLocation> LOCATIONS =
      List.of(
          StandardLocation.CLASS_OUTPUT, StandardLocation.SOURCE_PATH, StandardLocation.CLASS_PATH);

  /** The folders that Maven, Gradle and IDEs name for code generated from tests. */
  private static final Pattern TEST_OUTPUT = Pattern.compile("test|generated[-_]tests?(-sources)?");

  private final Compilation compilation;

  public ProjectFiles(Compilation compilation) {
    this.compilation = compilation;
  }

  /** The resource folders of the nearest project above the generated sources, if there is one. */
  public List<Path> resourceFolders() {
    boolean compilingTests = false;
    for (Path folder = folderOf(StandardLocation.SOURCE_OUTPUT);
        folder != null;
        folder = folder.getParent()) {
      Path sources = folder.resolve("src");
      if (Files.isDirectory(sources.resolve("main"))
          || Files.isDirectory(sources.resolve("test"))) {
        Path main = sources.resolve("main/resources");
        return compilingTests ? List.of(sources.resolve("test/resources"), main) : List.of(main);
      }
      compilingTests |= TEST_OUTPUT.matcher(String.valueOf(folder.getFileName())).matches();
    }
    return List.of();
  }

  /** A file from the compiler's own paths. */
  public Optional<byte[]> read(String name) {
    return LOCATIONS.stream()
        .flatMap(location -> compilation.read(location, name).stream())
        .findFirst();
  }

  /**
   * One of the compiler's output folders, if it is on disk. Asking for a resource there creates
   * nothing.
   */
  public @Nullable Path folderOf(StandardLocation output) {
    try {
      URI place = compilation.environment().getFiler().getResource(output, "", "kindsmith").toUri();
      return "file".equals(place.getScheme()) ? Path.of(place).getParent() : null;
    } catch (IOException | RuntimeException unknown) {
      return null;
    }
  }
}
