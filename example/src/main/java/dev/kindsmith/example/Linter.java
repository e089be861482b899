package dev.kindsmith.example;

import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ManifestDocument;
import dev.kindsmith.ManifestEdit;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.PodSpec;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Prints {@code file:line: message} for each mistake in a file or a repository of manifests. With
 * {@code --for=1.36} it adds what that minor deprecates, and with {@code --pinned} each image that
 * has no tag. With {@code --fix} it first mends in the files what is safe to mend, and prints that
 * as a diff.
 */
public final class Linter {
  private static final String TARGET = "--for=";
  private static final String PINNED = "--pinned";

  private static final String FIX = "--fix";

  private Linter() {}

  /** Exits with 1 if there is a problem, and with 2 if it cannot run. */
  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), System.out, System.err));
  }

  /** What {@link #main} does, with its exit code as the result. */
  public static int run(List<String> arguments, PrintStream out, PrintStream err) {
    List<String> paths =
        arguments.stream()
            .filter(word -> !word.startsWith(TARGET) && !word.equals(PINNED) && !word.equals(FIX))
            .toList();
    if (paths.size() != 1) {
      err.println("Usage: Linter [--for=MINOR] [--pinned] [--fix] FILE-OR-FOLDER");
      return 2;
    }
    try {
      Optional<KubernetesMinor> target =
          arguments.stream()
              .filter(word -> word.startsWith(TARGET))
              .map(word -> KubernetesMinor.parse(word.substring(TARGET.length())))
              .findFirst();
      Path path = Path.of(paths.get(0));
      if (arguments.contains(FIX)) {
        fix(path, out);
      }
      return lint(path, target, arguments.contains(PINNED), out) == 0 ? 0 : 1;
    } catch (IOException | IllegalArgumentException e) {
      err.println(
          e instanceof NoSuchFileException ? "No such file: " + paths.get(0) : e.getMessage());
      return 2;
    }
  }

  private static void fix(Path path, PrintStream out) throws IOException {
    ManifestEdit edit =
        Manifests.reader(Kinds.ALL)
            .edit(path, object -> K8sObjects.replaceAll(object, PodSpec.class, Linter::mend));
    out.print(edit.diff());
    edit.save();
  }

  /** A server reads the deprecated serviceAccount only where serviceAccountName is empty. */
  @SuppressWarnings("deprecation") // That field is what this takes away.
  private static PodSpec mend(PodSpec pod) {
    return pod.serviceAccount()
        .map(
            old ->
                pod.toBuilder()
                    .serviceAccount(null)
                    .serviceAccountName(
                        pod.serviceAccountName().filter(name -> !name.isEmpty()).orElse(old))
                    .build())
        .orElse(pod);
  }

  private static int lint(
      Path path, Optional<KubernetesMinor> target, boolean wantsTags, PrintStream out)
      throws IOException {
    int count = 0;
    for (ManifestDocument document : Manifests.reader(Kinds.ALL).knownKindsOnly().documents(path)) {
      List<Object> lines = new ArrayList<>(document.problems());
      target.ifPresent(minor -> lines.addAll(document.deprecationsIn(minor)));
      if (wantsTags) {
        document.object().ifPresent(object -> lines.addAll(untaggedImages(object, document)));
      }
      lines.forEach(out::println);
      count += lines.size();
    }
    return count;
  }

  private static List<String> untaggedImages(K8sObject object, ManifestDocument document) {
    List<String> lines = new ArrayList<>();
    for (K8sObjects.Found<Container> found : K8sObjects.findAll(object, Container.class)) {
      if (found.value().image().filter(image -> !image.matches(".*:[^/]+")).isPresent()) {
        int line = document.line(found.fieldPath().child("image"));
        lines.add(document.source() + ":" + line + ": the image has no tag");
      }
    }
    return lines;
  }
}
