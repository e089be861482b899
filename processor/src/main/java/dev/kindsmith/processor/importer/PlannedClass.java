package dev.kindsmith.processor.importer;

import java.util.List;

/**
 * A class that an import will generate.
 *
 * @param uses the identical shapes that share it; the first gives its schema and its package
 * @param name its simple name, unless that proves to be another's as well
 */
record PlannedClass(List<ObjectSchema> uses, String name) {
  ObjectSchema shape() {
    return uses.get(0);
  }
}
