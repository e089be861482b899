package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @K8sImport}.
 *
 * @param files the files and folders, as the user wrote them
 * @param standard the models of {@link #STANDARD_CLASSES} and all that they reach
 * @param reuseFrom the models of the classes that the option names, and all that they reach
 * @param descriptions an OpenAPI file whose descriptions fill in missing ones; empty for none
 */
public record ImportRequest(
    String packageName,
    List<String> files,
    List<String> kinds,
    List<Rename> renameGroups,
    List<Rename> renameTypes,
    List<Rename> renameFields,
    List<Reuse> reuse,
    List<TypeModel> standard,
    List<TypeModel> reuseFrom,
    String descriptions) {
  /** The runtime's classes that stand for their copies without being offered. */
  public static final List<String> STANDARD_CLASSES =
      List.of("dev.kindsmith.meta.v1.Condition", "dev.kindsmith.meta.v1.LabelSelector");

  /** The simple name of the class that lists an import's kinds. */
  public static final String REGISTRY_CLASS = "Kinds";

  /** A Java name for a path or a group. */
  public record Rename(String from, String to) {}

  /**
   * An existing type for a path.
   *
   * @param names those of the type's classes, if it is a struct
   */
  public record Reuse(String path, ValueType type, @Nullable TypeNames names) {}
}
