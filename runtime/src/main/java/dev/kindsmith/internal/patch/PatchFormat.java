package dev.kindsmith.internal.patch;

import java.util.Arrays;

/** The sorts of body that a PATCH request can have. */
public enum PatchFormat {
  MERGE("application/merge-patch+json"),
  STRATEGIC("application/strategic-merge-patch+json"),
  JSON("application/json-patch+json"),
  APPLY("application/apply-patch+yaml");

  public final String mediaType;

  PatchFormat(String mediaType) {
    this.mediaType = mediaType;
  }

  public static PatchFormat of(String mediaType) {
    for (PatchFormat format : values()) {
      if (format.mediaType.equals(mediaType)) {
        return format;
      }
    }
    throw new IllegalArgumentException(
        mediaType
            + " is not the media type of a patch. Use one of "
            + Arrays.stream(values()).map(format -> format.mediaType).toList()
            + ".");
  }
}
