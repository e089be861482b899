package dev.kindsmith.internal.manifest;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.diff.UnifiedDiff;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.internal.splice.FileSplice;
import dev.kindsmith.internal.splice.LosslessText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One file as it was read, and as a function's changes to its objects leave it. */
public final class EditedFile {
  private final ManifestSource source;
  private final ReadingRules rules;

  /** What the new text must read as, with a null for each document that gives no object. */
  private final List<@Nullable K8sObject> expected = new ArrayList<>();

  private Path realPath;
  private byte[] before = {};
  private byte[] after = {};

  private EditedFile(ManifestSource source, ReadingRules rules) {
    this.source = source;
    this.rules = rules;
    this.realPath = Objects.requireNonNull(source.file());
  }

  /**
   * Edits a file in memory, and gives null if nothing in it changes. A document that has a problem
   * is left alone.
   */
  public static @Nullable EditedFile of(
      ManifestSource source,
      ReadingRules rules,
      UnaryOperator<K8sObject> change,
      List<LocatedProblem> problems) {
    EditedFile file = new EditedFile(source, rules);
    return file.edit(change, problems) ? file : null;
  }

  private boolean edit(UnaryOperator<K8sObject> change, List<LocatedProblem> problems) {
    Map<Document.Extent, Map<ValuePath, Reconciliation.Result>> changes = new LinkedHashMap<>();
    for (Iterator<ReadObject> pass = read(this::readAndKeep); pass.hasNext(); ) {
      ReadObject found = pass.next();
      problems.addAll(found.problems());
      K8sObject object = found.object();
      K8sObject result =
          object == null || !found.problems().isEmpty()
              ? object
              : Objects.requireNonNull(
                  change.apply(object),
                  "The function returned null. To leave an object as it is, return it.");
      expected.add(result);
      if (object != null && result != null && !result.equals(object)) {
        changes
            .computeIfAbsent(
                Objects.requireNonNull(found.place().document()).extent(),
                unused -> new HashMap<>())
            .put(found.place().path(), new Reconciliation.Result(object, result));
      }
    }
    if (changes.isEmpty()) {
      return false;
    }
    FileSplice splice = new FileSplice(before);
    try {
      changes.forEach(
          (extent, results) ->
              splice.change(extent, old -> Reconciliation.of(old, ValuePath.TOP, results)));
    } catch (YamlException uneditable) {
      problems.addAll(
          ReadObject.broken(
                  source.name(), uneditable.line(), String.valueOf(uneditable.getMessage()))
              .problems());
      return false;
    }
    after = splice.finish();
    return !Arrays.equals(before, after);
  }

  private InputStream readAndKeep() throws IOException {
    try (InputStream in = source.opener().open()) {
      before = in.readAllBytes();
    }
    realPath = realPath.toRealPath();
    return new ByteArrayInputStream(before);
  }

  private Iterator<ReadObject> read(ManifestSource.Opener contents) {
    return new ManifestPass(List.of(source.with(contents)), rules);
  }

  /** The path by which the file was found. */
  public Path path() {
    return Objects.requireNonNull(source.file());
  }

  /** The path with every link followed. */
  public Path realPath() {
    return realPath;
  }

  /** The unified diff, in which the file has the name given. */
  public String diff(String name) {
    return UnifiedDiff.of(name, LosslessText.decode(before), LosslessText.decode(after));
  }

  /**
   * What to write, once that has been read back.
   *
   * @throws IllegalStateException unless the new text reads as the function's results
   */
  public FileChanges.Change verified() {
    Iterator<ReadObject> pass = read(() -> new ByteArrayInputStream(after));
    for (K8sObject wanted : expected) {
      ReadObject found = pass.hasNext() ? pass.next() : null;
      if (found == null || !isSame(found.object(), wanted)) {
        throw misread(found);
      }
    }
    if (pass.hasNext()) {
      throw misread(pass.next());
    }
    return new FileChanges.Change(realPath, before, after);
  }

  /** The function may have returned the object as another class, such as a generic resource. */
  private static boolean isSame(@Nullable K8sObject found, @Nullable K8sObject wanted) {
    return Objects.equals(found, wanted)
        || (found != null
            && wanted != null
            && found.getClass() != wanted.getClass()
            && Canonical.same(found.asMap(), wanted.asMap()));
  }

  private IllegalStateException misread(@Nullable ReadObject found) {
    String why =
        found == null || found.problems().isEmpty() ? "" : " " + found.problems().get(0).message();
    return new IllegalStateException(
        "%s:%d: the edited text would not read as what the function returned, so no file was changed.%s"
            .formatted(source.name(), found == null ? 1 : found.place().line(ValuePath.TOP), why));
  }
}
