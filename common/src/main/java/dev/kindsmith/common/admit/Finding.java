package dev.kindsmith.common.admit;

import dev.kindsmith.common.value.ValuePath;

/** A broken constraint. The message never quotes the value, which may be a secret. */
public record Finding(ValuePath path, String message) {}
