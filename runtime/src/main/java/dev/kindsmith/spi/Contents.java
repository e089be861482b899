package dev.kindsmith.spi;

/**
 * The fields of a new object, which a generated class passes from the runtime to its base class.
 */
public interface Contents {}
