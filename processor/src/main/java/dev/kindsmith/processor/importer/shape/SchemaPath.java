package dev.kindsmith.processor.importer.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where a schema is: under a kind or a definition, through these wire names.
 *
 * @param version empty for a definition that belongs to no API group
 * @param root the kind, or the last part of the definition's name
 * @param definition the whole name of the OpenAPI definition; empty in a CRD
 */
public record SchemaPath(
    String group, String version, String root, String definition, List<String> steps) {
  /** Which of several identical schemas names their class: the shortest path, then the alphabet. */
  public static final Comparator<SchemaPath> PREFERENCE =
      Comparator.comparingInt((SchemaPath path) -> path.steps.size())
          .thenComparing(SchemaPath::dotted)
          .thenComparing(SchemaPath::group)
          .thenComparing(SchemaPath::version)
          .thenComparing(SchemaPath::definition);

  public SchemaPath child(String wireName) {
    List<String> longer = new ArrayList<>(steps);
    longer.add(wireName);
    return new SchemaPath(group, version, root, definition, longer);
  }

  /** The group and version, which decide the package. */
  public List<String> apiVersion() {
    return version.isEmpty() ? List.of() : List.of(group, version);
  }

  public String lastStep() {
    return steps.isEmpty() ? root : steps.get(steps.size() - 1);
  }

  /** The usual spelling, such as {@code Certificate.spec}. */
  public String dotted() {
    return root + suffix();
  }

  /** Every way that an option may spell this path, the most exact first. */
  List<String> spellings() {
    String dotted = dotted();
    return List.of(
        definition.isEmpty() ? toString() : definition + suffix(),
        toString(),
        group + "/" + dotted,
        version + "/" + dotted,
        dotted);
  }

  /** Text that differs for any two paths, even where wire names hold dots. */
  public String identity() {
    return String.join("\n", group, version, definition, root, String.join("\n", steps));
  }

  @Override
  public String toString() {
    return (group.isEmpty() ? "" : group + "/")
        + (version.isEmpty() ? "" : version + "/")
        + dotted();
  }

  private String suffix() {
    return steps.isEmpty() ? "" : "." + String.join(".", steps);
  }
}
