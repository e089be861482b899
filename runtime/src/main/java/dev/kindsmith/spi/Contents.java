package dev.kindsmith.spi;

import dev.kindsmith.internal.store.InitialSlots;

/**
 * The fields of a new object, which a generated class passes from the runtime to its base class.
 */
public sealed interface Contents permits InitialSlots {}
