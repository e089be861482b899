package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.YamlException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or a stream to read.
 *
 * @param file null for a stream
 * @param skipReason why its name or place shows that it is no manifest, or null
 * @param isPatch whether a kustomization lays it over other manifests, so that it need not be whole
 */
public record ManifestSource(
    String name, @Nullable Path file, Opener opener, @Nullable String skipReason, boolean isPatch) {
  public interface Opener {
    /** Throws a {@link YamlException} for a file that is known to be too large. */
    InputStream open() throws IOException;
  }

  public static ManifestSource of(Path file, @Nullable String skipReason, boolean isPatch) {
    Opener opener =
        () -> {
          if (Files.size(file) > Documents.MAX_BYTES) {
            throw Documents.tooLarge();
          }
          return Files.newInputStream(file);
        };
    return new ManifestSource(file.toString(), file, opener, skipReason, isPatch);
  }

  /** The same source with other contents. */
  ManifestSource with(Opener contents) {
    return new ManifestSource(name, file, contents, skipReason, isPatch);
  }

  /** The caller's stream, which is left open. */
  public static ManifestSource of(InputStream in, String name) {
    InputStream staysOpen =
        new FilterInputStream(in) {
          @Override
          public void close() {}
        };
    return new ManifestSource(name, null, () -> staysOpen, null, false);
  }

  /**
   * As {@link #of}, but refused for its size before any object is made, which could fill the heap
   * first.
   */
  public static ManifestSource measured(InputStream in, String name) {
    Opener opener =
        () -> {
          List<InputStream> blocks = new ArrayList<>();
          long size = 0;
          for (byte[] block = in.readNBytes(1 << 16);
              block.length > 0;
              block = in.readNBytes(1 << 16)) {
            size += block.length;
            if (size > Documents.MAX_BYTES) {
              throw Documents.tooLarge();
            }
            blocks.add(new ByteArrayInputStream(block));
          }
          return new SequenceInputStream(Collections.enumeration(blocks));
        };
    return new ManifestSource(name, null, opener, null, false);
  }
}
