package dev.kindsmith;

import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.text.NameSyntax;
import dev.kindsmith.common.yaml.YamlText;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.manifest.EditedFile;
import dev.kindsmith.internal.manifest.FolderWriter;
import dev.kindsmith.internal.manifest.KnownKinds;
import dev.kindsmith.internal.manifest.KnownKinds.Refusal;
import dev.kindsmith.internal.manifest.LocatedProblem;
import dev.kindsmith.internal.manifest.ManifestFile;
import dev.kindsmith.internal.manifest.ManifestFolder;
import dev.kindsmith.internal.manifest.ManifestPass;
import dev.kindsmith.internal.manifest.ManifestSource;
import dev.kindsmith.internal.manifest.ReadObject;
import dev.kindsmith.internal.manifest.ReadingRules;
import dev.kindsmith.internal.manifest.ReadingRules.Purpose;
import dev.kindsmith.internal.manifest.Scopes;
import dev.kindsmith.internal.manifest.WholeObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes manifests: YAML or JSON files of objects, as {@code kubectl apply -f} takes. */
public final class Manifests {
  private Manifests() {}

  /**
   * A strict reader. Each object is of the class that the first registry to know its kind gives, or
   * else a {@link GenericResource}. An unknown kind in a group that a registry has, or in a near
   * miss of one, is refused.
   */
  public static Reader reader(KindRegistry... registries) {
    return new Reader(List.of(registries), EnumSet.noneOf(Reader.Option.class));
  }

  /** As {@link #toYaml(Iterable)}. */
  public static String toYaml(Object... objects) {
    return toYaml(Arrays.asList(objects));
  }

  /**
   * One YAML document for each object, which kubectl reads back the same. Sensitive values are
   * written like any other. To change a file and keep its comments, use {@link Reader#edit}.
   *
   * @param objects generated objects of any variant, {@link GenericResource}s or {@link K8sList}s
   * @throws IllegalArgumentException if one is of another class
   */
  public static String toYaml(Iterable<?> objects) {
    StringJoiner yaml = new StringJoiner("---\n");
    for (Object object : objects) {
      yaml.add(YamlText.write(Plain.asMap(K8sObjects.slotted(object))));
    }
    return yaml.toString();
  }

  /**
   * Writes a file for each object into a folder, and a {@code kustomization.yaml} that lists them
   * with namespaces and CRDs first. The same objects give the same bytes, in any order. Sensitive
   * values are written like any other.
   *
   * <p>A file that an earlier call wrote is replaced, or deleted if its object is gone. Any other
   * file is left alone, and so is one that was edited since.
   *
   * @param objects of top-level kinds in any variant, {@link GenericResource}s or {@link K8sList}s
   * @throws IllegalArgumentException if an object has no name, or two have one kind, namespace and
   *     name
   * @throws java.nio.file.FileAlreadyExistsException if a file that is left alone is in the way.
   *     Nothing is then written
   */
  public static void writeTo(Path folder, Iterable<?> objects) throws IOException {
    FolderWriter.write(folder, WholeObject.allOf(objects));
  }

  /**
   * Copies of the objects, in which each that lives in a namespace has this one. References to a
   * namespace, such as a binding's subjects, stay as they are.
   *
   * @param registries tell the scope of a {@link GenericResource}, as does its CRD among the
   *     objects, or a namespace that it has already
   * @throws IllegalArgumentException if nothing tells an object's scope, or the namespace is no
   *     valid name
   */
  public static <T> List<T> inNamespace(
      String namespace, Iterable<? extends T> objects, KindRegistry... registries) {
    requireValid("namespace", namespace, NameSyntax.LABEL.problemWith(namespace));
    List<T> all = new ArrayList<>();
    objects.forEach(all::add);
    Scopes scopes = new Scopes(all.stream().map(WholeObject::of).toList(), List.of(registries));
    return all.stream()
        .map(
            object ->
                scopes.isNamespaced(WholeObject.of(object))
                    ? K8sObjects.with(object, FieldPath.parse("metadata.namespace"), namespace)
                    : object)
        .toList();
  }

  /**
   * Copies of the objects, each with these labels among its own. Selectors and pod templates stay
   * as they are: a selector cannot change once it is stored, and a changed template restarts the
   * pods.
   *
   * @throws IllegalArgumentException if a server would refuse a label
   */
  public static <T> List<T> withLabels(Map<String, String> labels, Iterable<? extends T> objects) {
    List<T> labelled = new ArrayList<>();
    objects.forEach(labelled::add);
    new TreeMap<>(labels)
        .forEach(
            (key, value) -> {
              requireValid("label key", key, LabelSyntax.keyProblem(key));
              requireValid("label value", value, LabelSyntax.valueProblem(value));
              labelled.replaceAll(
                  object ->
                      K8sObjects.with(
                          object, FieldPath.parse("metadata.labels").child(key), value));
            });
    return List.copyOf(labelled);
  }

  private static void requireValid(String what, String text, @Nullable String problem) {
    if (problem != null) {
      throw new IllegalArgumentException("The " + what + " \"" + text + "\" " + problem + ".");
    }
  }

  /**
   * Reads the objects of a manifest in order, with each list replaced by its items. Immutable and
   * thread-safe. {@code read} and {@code parse} throw {@link ManifestException} for content that
   * they refuse, and {@code documents} reports it as data.
   */
  public static final class Reader {
    private enum Option {
      LENIENT,
      RECURSIVE,
      KNOWN_KINDS_ONLY
    }

    private final List<KindRegistry> registries;
    private final Set<Option> options;

    private Reader(List<KindRegistry> registries, Set<Option> options) {
      this.registries = registries;
      this.options = options;
    }

    private Reader with(Option option) {
      Set<Option> more = EnumSet.of(option);
      more.addAll(options);
      return new Reader(registries, more);
    }

    /**
     * A reader that keeps unknown fields, and reads any unknown kind as a {@link GenericResource},
     * instead of refusing them. A wrong type is still refused.
     */
    public Reader lenient() {
      return with(Option.LENIENT);
    }

    /**
     * A reader whose {@code read} also takes a folder's subfolders, as {@code documents} always
     * does, but for hidden ones such as {@code .git}. It follows no link out of the folder, and
     * passes over files that are plainly not manifests.
     */
    public Reader recursive() {
      return with(Option.RECURSIVE);
    }

    /**
     * A reader to which a kind that no registry has is a problem, and not a {@link
     * GenericResource}.
     */
    public Reader knownKindsOnly() {
      return with(Option.KNOWN_KINDS_ONLY);
    }

    /**
     * Reads a file; or, of a folder, the {@code .yaml}, {@code .yml} and {@code .json} files in the
     * order of their names, without a kustomization and the patches that it names. A template is
     * refused.
     *
     * @throws IllegalArgumentException if only subfolders have such files, and the reader is not
     *     {@link #recursive}
     */
    public List<K8sObject> read(Path path) throws IOException {
      boolean isRecursive = options.contains(Option.RECURSIVE) && Files.isDirectory(path);
      return objects(
          ManifestFolder.objectSources(path, isRecursive), rules(Purpose.READ, isRecursive));
    }

    /**
     * Reads a stream, and leaves it open.
     *
     * @param source what messages call the stream
     */
    public List<K8sObject> read(InputStream in, String source) throws IOException {
      return objects(List.of(ManifestSource.measured(in, source)), rules(Purpose.READ, false));
    }

    /** Reads the text of a manifest. */
    public List<K8sObject> parse(String text) {
      try {
        return read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "<text>");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /**
     * The documents of a file, or of a folder and its subfolders, each with its lines and every
     * problem: syntax, unknown fields, wrong types, repeated keys and what {@link Validation}
     * finds. No file's content throws.
     *
     * @throws IOException if the path does not exist, or the folder cannot be listed
     */
    public ManifestDocuments documents(Path path) throws IOException {
      List<ManifestSource> sources = ManifestFolder.sources(path, /* isRecursive= */ true);
      return new ManifestDocuments(() -> new ManifestPass(sources, rules(Purpose.LINT, true)));
    }

    /**
     * As {@link #documents(Path)}, from a stream, which is left open and allows one pass.
     *
     * @param source what messages call the stream
     */
    public ManifestDocuments documents(InputStream in, String source) {
      AtomicBoolean isUsed = new AtomicBoolean();
      return new ManifestDocuments(
          () -> {
            if (isUsed.getAndSet(true)) {
              throw new IllegalStateException(
                  source + " has been read. Keep its documents with toList().");
            }
            return new ManifestPass(
                List.of(ManifestSource.of(in, source)), rules(Purpose.LINT, true));
          });
    }

    /**
     * Applies a function to each object of a file, or of a folder and its subfolders. Only the text
     * of the values that it changes is replaced, and nothing is written until {@link
     * ManifestEdit#save}.
     *
     * <p>The function also gets an object that breaks a constraint, and a kustomize patch as the
     * partial object that it is. What it throws is passed on.
     *
     * @throws IOException if the path does not exist, or the folder cannot be listed
     */
    public ManifestEdit edit(Path path, UnaryOperator<K8sObject> change) throws IOException {
      Objects.requireNonNull(change, "change");
      ReadingRules rules = rules(Purpose.EDIT, true);
      List<EditedFile> files = new ArrayList<>();
      List<LocatedProblem> problems = new ArrayList<>();
      for (ManifestSource source : ManifestFolder.sources(path, /* isRecursive= */ true)) {
        Optional.ofNullable(EditedFile.of(source, rules, change, problems)).ifPresent(files::add);
      }
      Path folder =
          Files.isDirectory(path)
              ? path
              : Objects.requireNonNull(path.toAbsolutePath().getParent());
      return new ManifestEdit(folder.toRealPath(), files, problems);
    }

    private ReadingRules rules(Purpose purpose, boolean skipsOtherFiles) {
      boolean isStrict = !options.contains(Option.LENIENT);
      Refusal refusal =
          options.contains(Option.KNOWN_KINDS_ONLY)
              ? Refusal.ALL
              : isStrict ? Refusal.LIKELY_MISTAKES : Refusal.NONE;
      return new ReadingRules(
          new KnownKinds(registries, refusal), isStrict, purpose, skipsOtherFiles);
    }

    private static List<K8sObject> objects(List<ManifestSource> sources, ReadingRules rules)
        throws IOException {
      List<K8sObject> objects = new ArrayList<>();
      for (ManifestSource source : sources) {
        ManifestFile file = new ManifestFile(source, rules);
        List<LocatedProblem> problems = new ArrayList<>();
        Deque<ReadObject> read = new ArrayDeque<>();
        for (boolean hasMore = true;
            hasMore && problems.size() <= ManifestException.MOST_PROBLEMS;
            read.clear()) {
          hasMore = file.readInto(read);
          for (ReadObject document : read) {
            Optional.ofNullable(document.object()).ifPresent(objects::add);
            problems.addAll(document.problems());
          }
        }
        file.close();
        if (!problems.isEmpty()) {
          throw ManifestException.of(source.name(), problems);
        }
      }
      return List.copyOf(objects);
    }
  }
}
