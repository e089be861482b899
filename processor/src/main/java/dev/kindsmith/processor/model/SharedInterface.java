package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import java.util.List;
import java.util.Set;

/**
 * A plain interface that a declaration extends, and that some of its classes implement.
 *
 * @param simpleNames from the top-level class inwards
 * @param arguments its type arguments, which each class gives as its own accessors would
 * @param memberTypes the simple names of the classes nested in it, which hide imports
 */
public record SharedInterface(
    String packageName,
    List<String> simpleNames,
    List<ValueType> arguments,
    List<String> memberTypes,
    Set<Variant> variants) {}
