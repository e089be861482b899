package dev.kindsmith.internal.manifest;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Creates, replaces and deletes files, each at one stroke. All the new contents are first written
 * beside their files, so that a full disk or another writer's change stops the whole before any
 * file is touched.
 */
public final class FileChanges {
  private FileChanges() {}

  /**
   * The change of one file, which must not be a symbolic link.
   *
   * @param before what it held when it was read, or null if it was absent
   * @param after null to delete it
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Change(Path file, byte @Nullable [] before, byte @Nullable [] after) {}

  /**
   * Makes the changes in order. One that has already been made is passed over.
   *
   * @throws FileSystemException if a file no longer holds what was read
   */
  public static void make(List<Change> changes) throws IOException {
    Map<Path, Path> drafts = new HashMap<>();
    try {
      List<Change> due = new ArrayList<>();
      for (Change change : changes) {
        if (isDue(change)) {
          due.add(change);
          if (change.after() != null) {
            writeDraft(change, change.after(), drafts);
          }
        }
      }
      for (Change change : due) {
        // Writing the drafts took time, in which another writer may have come.
        if (isDue(change)) {
          commit(change, drafts.get(change.file()));
          drafts.remove(change.file());
        }
      }
    } finally {
      for (Path draft : drafts.values()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  /** What a file holds, or null if there is none. */
  static byte @Nullable [] contents(Path file) throws IOException {
    try {
      return Files.readAllBytes(file);
    } catch (NoSuchFileException absent) {
      return null;
    }
  }

  private static boolean isDue(Change change) throws IOException {
    byte[] now = contents(change.file());
    if (Arrays.equals(now, change.after())) {
      return false;
    } else if (Arrays.equals(now, change.before())) {
      return true;
    }
    throw new FileSystemException(
        change.file().toString(), null, "it has changed since it was read, and is left as it is");
  }

  private static void writeDraft(Change change, byte[] contents, Map<Path, Path> drafts)
      throws IOException {
    Path file = change.file();
    boolean hasMode =
        change.before() != null
            && file.getFileSystem().supportedFileAttributeViews().contains("unix");
    Map<String, Object> old =
        hasMode ? Files.readAttributes(file, "unix:nlink,uid,gid,mode") : Map.of();
    // A new file would not be the one that a second hard link names, so such a file gets no draft
    // and is written in place.
    if (old.get("nlink") instanceof Integer names && names > 1) {
      return;
    }
    Path draft =
        file.resolveSibling(
            ".kindsmith-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    // The draft is opened first, since it may become read-only, and filled last, once a private
    // file's permissions guard it.
    try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
      drafts.put(file, draft);
      Map<String, Object> usual =
          hasMode ? Files.readAttributes(draft, "unix:uid,gid,mode") : Map.of();
      for (String name : List.of("mode", "gid", "uid")) {
        if (!Objects.equals(usual.get(name), old.get(name))) {
          Files.setAttribute(draft, "unix:" + name, old.get(name));
        }
      }
      out.write(contents);
    }
  }

  private static void commit(Change change, @Nullable Path draft) throws IOException {
    if (change.after() == null) {
      Files.delete(change.file());
    } else if (draft == null) {
      Files.write(change.file(), change.after());
    } else if (change.before() == null) {
      Files.move(draft, change.file());
    } else {
      Files.move(draft, change.file(), StandardCopyOption.ATOMIC_MOVE);
    }
  }
}
