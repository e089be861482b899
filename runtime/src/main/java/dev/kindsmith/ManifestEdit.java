package dev.kindsmith;

import dev.kindsmith.internal.manifest.EditedFile;
import dev.kindsmith.internal.manifest.FileChanges;
import dev.kindsmith.internal.manifest.LocatedProblem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The changes that a function makes to some manifests. No file is touched until {@link #save}. */
public final class ManifestEdit {
  private final Path folder;
  private final List<EditedFile> files;
  private final List<ManifestProblem> problems;

  ManifestEdit(Path folder, List<EditedFile> files, List<LocatedProblem> problems) {
    this.folder = folder;
    this.files = List.copyOf(files);
    this.problems = problems.stream().map(ManifestProblem::new).toList();
  }

  /** The files that change, in the order of their paths. */
  public List<Path> changedFiles() {
    return files.stream().map(EditedFile::path).toList();
  }

  /**
   * What is wrong with each document that could not be read, templates included. The function did
   * not get those, and they stay as they are.
   */
  public List<ManifestProblem> problems() {
    return problems;
  }

  /**
   * The changes as a unified diff, which is empty if there are none. It holds sensitive values, as
   * the files do.
   *
   * <p>Its paths lead from the folder that was edited, or from that of the one file. Saved as
   * UTF-8, {@code git apply} takes it there, for files that are UTF-8 too.
   */
  public String diff() {
    return files.stream()
        .map(
            file ->
                file.diff(
                    folder
                        .relativize(file.realPath())
                        .toString()
                        .replace(folder.getFileSystem().getSeparator(), "/")))
        .collect(Collectors.joining());
  }

  /**
   * Writes the files that change. Each is replaced atomically, and keeps its permissions and the
   * links to it. One that has a second hard link is written in place, so that both names show the
   * change.
   *
   * @throws IllegalStateException if a new text does not read back as the function's result. No
   *     file is then changed
   * @throws IOException if a file has changed since it was read, or cannot be written. All files
   *     are checked before the first is replaced
   */
  public void save() throws IOException {
    FileChanges.make(files.stream().map(EditedFile::verified).toList());
  }

  /**
   * The numbers of files and problems. The contents may be sensitive, so only {@link #diff} has
   * them.
   */
  @Override
  public String toString() {
    return "ManifestEdit{changedFiles=" + files.size() + ", problems=" + problems.size() + "}";
  }
}
