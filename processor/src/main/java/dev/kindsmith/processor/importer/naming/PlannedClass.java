package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.processor.importer.shape.ObjectSchema;
import java.util.List;

/**
 * A class that an import will generate.
 *
 * @param uses the identical shapes that share it; the first gives its schema and its package
 * @param name its simple name, unless that proves to be another's as well
 */
public record PlannedClass(List<ObjectSchema> uses, String name) {
  public ObjectSchema shape() {
    return uses.get(0);
  }
}
