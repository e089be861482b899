package dev.kindsmith.josdk.internal;

import io.fabric8.kubernetes.api.model.HasMetadata;

/** Ends a reconciliation whose primary was deleted while it ran. */
public final class PrimaryDeletedException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  PrimaryDeletedException(HasMetadata primary) {
    super(primary + " was deleted while it was being reconciled.");
  }
}
