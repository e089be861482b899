package dev.kindsmith.tests.support;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one control plane of a Maven build. Each module's tests run in a JVM of their own, so the
 * first JVM that needs it starts this program, which keeps it running until Maven ends.
 */
public final class SharedControlPlane {
  private static final String BUILD_START = "kindsmith.buildStart";
  private static final String READY = "ready";
  private static final String FAILURE = "failure";

  private SharedControlPlane() {}

  /** Takes the folder of the programs, the folder for the state, and Maven's process id. */
  public static void main(String[] arguments) {
    ClusterFolder folder = new ClusterFolder(Path.of(arguments[0]), Path.of(arguments[1]));
    try {
      Cluster.start(folder, /* admitsByWebhook= */ false);
      folder.write(READY, "");
    } catch (IOException | GeneralSecurityException | RuntimeException | AssertionError e) {
      folder.write(FAILURE, e.toString());
    }
    ProcessHandle.of(Long.parseLong(arguments[2])).ifPresent(maven -> maven.onExit().join());
    System.exit(0);
  }

  /** The folder of the running control plane, or empty if Maven did not start this JVM. */
  static Optional<ClusterFolder> join(Path programs) throws IOException {
    Optional<ProcessHandle> maven = maven();
    if (maven.isEmpty()) {
      return Optional.empty();
    }
    // A process id is used again in time, so the name holds the time of the build's start too.
    Path path =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "kindsmith-cluster-" + maven.get().pid() + "-" + System.getProperty(BUILD_START));
    ClusterFolder folder = new ClusterFolder(programs, path);
    if (isFirstToCreate(path)) {
      launch(folder, maven.get());
    }
    Cluster.await(
        "the shared control plane in " + path,
        () -> {
          if (Files.exists(path.resolve(FAILURE))) {
            throw new IllegalStateException(folder.read(FAILURE));
          }
          return Files.exists(path.resolve(READY));
        });
    return Optional.of(folder);
  }

  /** Surefire starts its JVMs through a shell, so Maven is the nearest JVM above this one. */
  private static Optional<ProcessHandle> maven() {
    if (System.getProperty(BUILD_START) == null) {
      return Optional.empty();
    }
    return Stream.iterate(
            ProcessHandle.current().parent(), Optional::isPresent, above -> above.get().parent())
        .map(Optional::get)
        .filter(process -> process.info().command().orElse("").endsWith("/java"))
        .findFirst();
  }

  private static boolean isFirstToCreate(Path folder) throws IOException {
    try {
      Files.createDirectory(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      return true;
    } catch (FileAlreadyExistsException anotherJvmWasFirst) {
      return false;
    }
  }

  private static void launch(ClusterFolder folder, ProcessHandle maven) throws IOException {
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            SharedControlPlane.class.getName(),
            folder.programs().toString(),
            folder.path().toString(),
            String.valueOf(maven.pid()))
        .redirectErrorStream(true)
        .redirectOutput(folder.path().resolve("keeper.log").toFile())
        .start();
  }
}
