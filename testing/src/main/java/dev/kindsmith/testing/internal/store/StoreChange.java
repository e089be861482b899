package dev.kindsmith.testing.internal.store;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One change to the store.
 *
 * @param before null for a creation
 * @param after null for a deletion
 */
public record StoreChange(
    long version,
    ObjectKey key,
    @Nullable Map<String, @Nullable Object> before,
    @Nullable Map<String, @Nullable Object> after) {}
