package dev.kindsmith.processor.model;

import java.util.Optional;

/** Finds the models of types that are declared, imported, or generated in an earlier build. */
@FunctionalInterface
public interface TypeCatalog {
  /**
   * The model behind a class or a declaration, or nothing if there is none yet.
   *
   * @param qualifiedName of an output class (a {@link TypeNames#id}) or of a declaration
   */
  Optional<TypeModel> find(String qualifiedName);
}
