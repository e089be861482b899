package dev.kindsmith.spi;

import dev.kindsmith.internal.Shape;

/** A generated class's handle on its linked field table. */
public sealed interface FieldTable permits Shape {}
