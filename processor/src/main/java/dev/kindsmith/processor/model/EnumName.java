package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.ValueType;
import java.util.List;

/**
 * The name of a user's enum.
 *
 * @param simpleNames from the top-level class inwards
 * @param isPublic whether code in any package can name it
 */
public record EnumName(String packageName, List<String> simpleNames, boolean isPublic) {
  /** What a {@link ValueType} calls this enum: its qualified name. */
  public String id() {
    String nested = String.join(".", simpleNames);
    return packageName.isEmpty() ? nested : packageName + "." + nested;
  }
}
