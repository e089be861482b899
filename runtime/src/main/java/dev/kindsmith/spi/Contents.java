package dev.kindsmith.spi;

import dev.kindsmith.internal.Packing;

/**
 * The fields of a new object, which a generated class passes from the runtime to its base class.
 */
public sealed interface Contents permits Packing {}
