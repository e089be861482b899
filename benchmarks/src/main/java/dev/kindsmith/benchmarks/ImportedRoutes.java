package dev.kindsmith.benchmarks;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The Gateway API's whole HTTPRoute. Its CRD is public data, so the build cannot import it. */
final class ImportedRoutes {
  static final Path GATEWAY_API = Path.of("../shared/data/crds/gateway-api");
  static final String CRD = "crds/gateway.networking.k8s.io_httproutes.yaml";

  private static final String FOLDER = "routes";
  private static @Nullable KindRegistry kinds;

  private ImportedRoutes() {}

  static boolean isAvailable() {
    return Files.isDirectory(GATEWAY_API);
  }

  /** Imports the CRD, for this JVM and for those that it starts. */
  static void compile() throws IOException {
    Path folder = Processes.emptyFolder(FOLDER);
    Path source =
        Folders.write(
            folder.resolve("package-info.java"),
            "@dev.kindsmith.annotation.K8sImport(\"" + CRD + "\") package gateway;");
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-processor",
                "dev.kindsmith.processor.KindsmithProcessor",
                "-Akindsmith.importRoot=" + GATEWAY_API,
                "-d",
                folder.toString(),
                source.toString());
    if (exit != 0) {
      throw new IllegalStateException("The import failed.");
    }
  }

  /** The kinds that {@link #compile} made. */
  static synchronized KindRegistry kinds() {
    if (kinds == null) {
      try {
        URL classes = Processes.TARGET.resolve(FOLDER).toUri().toURL();
        kinds =
            (KindRegistry)
                new URLClassLoader(new URL[] {classes})
                    .loadClass("gateway.Kinds")
                    .getField("ALL")
                    .get(null);
      } catch (IOException | ReflectiveOperationException e) {
        throw new IllegalStateException("The routes have not been imported.", e);
      }
    }
    return kinds;
  }
}
