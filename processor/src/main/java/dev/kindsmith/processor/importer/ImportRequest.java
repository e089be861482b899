package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @K8sImport}.
 *
 * @param files the files and folders, as the user wrote them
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
    String descriptions) {

  /** A Java name for a path or a group. */
  public record Rename(String from, String to) {}

  /**
   * An existing type for a path.
   *
   * @param names those of the type's classes, if it is a struct
   */
  public record Reuse(String path, ValueType type, @Nullable TypeNames names) {}
}
