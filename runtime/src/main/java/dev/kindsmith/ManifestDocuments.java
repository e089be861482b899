package dev.kindsmith;

import dev.kindsmith.internal.manifest.ReadObject;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The documents of some files, read one at a time as they are asked for, so that memory follows the
 * largest document. Each pass reads the files again; use {@link #toList} to keep the result. A file
 * is closed at its end, and if a pass stops early, once the pass has been collected.
 */
public final class ManifestDocuments implements Iterable<ManifestDocument> {
  private final Supplier<Iterator<ReadObject>> passes;

  ManifestDocuments(Supplier<Iterator<ReadObject>> passes) {
    this.passes = passes;
  }

  @Override
  public Iterator<ManifestDocument> iterator() {
    return stream().iterator();
  }

  /** The documents in order. */
  public Stream<ManifestDocument> stream() {
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(passes.get(), Spliterator.ORDERED), false)
        .map(ManifestDocument::new);
  }

  /** All the documents, read now. */
  public List<ManifestDocument> toList() {
    return stream().toList();
  }
}
