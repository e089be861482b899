package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.text.NameSyntax;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a server treats a kind, from {@code kinds.txt}. A custom kind has none of these traits. */
public final class BuiltInKind {
  /** What is true of some built-in kinds. */
  public enum Trait {
    /** It has a scale subresource. */
    SCALE("scale"),
    /** It has a generation, as every custom resource does. */
    GENERATION("generation"),
    /** A replace creates it if it is missing. */
    CREATED_BY_REPLACE("createdByReplace"),
    /** A replace must name a resourceVersion, as one of a custom resource must. */
    NEEDS_VERSION("needsVersion"),
    /** A delete answers with the object, not with a Status. */
    RETURNED_BY_DELETE("returnedByDelete"),
    /** A delete leaves what it owns, unless it names a propagation policy. */
    ORPHANS("orphans"),
    /** One that runs on a node is given time to stop, and stays until it is deleted again. */
    ENDS_GRACEFULLY("endsGracefully"),
    /** It is created with the status that was sent. */
    CREATED_WITH_STATUS("createdWithStatus"),
    /** A server computes its answer, and stores nothing. */
    COMPUTED("computed"),
    /** Its names are DNS names, and a finalizer with no domain is refused. */
    STRICT_METADATA("names");

    private final String word;

    Trait(String word) {
      this.word = word;
    }
  }

  private static final BuiltInKind CUSTOM = new BuiltInKind(Map.of());

  private final Map<String, String> words;

  private BuiltInKind(Map<String, String> words) {
    this.words = words;
  }

  /** The facts for a type, which are none unless it is a built-in kind. */
  public static BuiltInKind of(ObjectType type) {
    if (!type.serving().builtIn() || !type.schema().isResource()) {
      return CUSTOM;
    }
    GroupVersionKind kind = type.schema().kind();
    Map<String, String> words =
        new HashMap<>(Table.ROWS.getOrDefault(kind.group() + "/*", Map.of()));
    words.putAll(Table.ROWS.getOrDefault(kind.group() + "/" + kind.kind(), Map.of()));
    if (words.containsKey("anyLabelFrom")
        && Minors.of(type) >= Integer.parseInt(words.get("anyLabelFrom"))) {
      words.put("names", "label");
    }
    return new BuiltInKind(words);
  }

  /** Whether the kind has the trait. */
  public boolean has(Trait trait) {
    return words.containsKey(trait.word);
  }

  /**
   * The rule for its objects' names. A built-in kind with no row gets the one that holds for all.
   */
  public NameSyntax names() {
    String syntax = words.getOrDefault("names", this == CUSTOM ? "subdomain" : "path_segment");
    return NameSyntax.valueOf(syntax.toUpperCase(Locale.ROOT));
  }

  /** The most characters in a name, where the kind allows fewer than {@link #names} does. */
  public int longestName() {
    return words.containsKey("longestName")
        ? Integer.parseInt(words.get("longestName"))
        : Integer.MAX_VALUE;
  }

  /** The short names that kubectl's users type. */
  public List<String> shortNames() {
    return list("short");
  }

  /** Whether an object keeps its first generation, whatever changes. */
  public boolean hasFixedGeneration() {
    return list("generation").contains("fixed");
  }

  /** The fields of the metadata whose change makes a new generation. */
  public List<String> countedMetadata() {
    return hasFixedGeneration() ? List.of() : list("generation");
  }

  /** The fields of the metadata that a write of the status cannot change. */
  public List<String> metadataKeptByStatus() {
    return list("statusKeeps");
  }

  /** The path behind a name in a field selector, or null if the kind cannot be selected by it. */
  public @Nullable String selectedPath(String name) {
    return list("select").stream()
        .filter(entry -> entry.equals(name) || entry.startsWith(name + ":"))
        .map(entry -> entry.substring(entry.indexOf(':') + 1))
        .findFirst()
        .orElse(null);
  }

  private List<String> list(String word) {
    String items = words.getOrDefault(word, "");
    return items.isEmpty() ? List.of() : List.of(items.split(",", -1));
  }

  /** A class of its own, so that a program with only custom kinds does not read the file. */
  private static final class Table {
    static final Map<String, Map<String, String>> ROWS =
        FactFile.read("kinds.txt").stream()
            .collect(Collectors.toMap(row -> row.word(0), row -> row.settings(1)));
  }
}
