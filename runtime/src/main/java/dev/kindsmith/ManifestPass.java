package dev.kindsmith;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** One pass over some files' documents. A file that cannot be read is a problem like any other. */
final class ManifestPass implements Iterator<ManifestDocument> {
  private final Iterator<ManifestSource> sources;
  private final ReadingRules rules;
  private final Deque<ManifestDocument> ready = new ArrayDeque<>();
  private @Nullable ManifestFile open;

  ManifestPass(List<ManifestSource> sources, ReadingRules rules) {
    this.sources = sources.iterator();
    this.rules = rules;
  }

  @Override
  public boolean hasNext() {
    while (ready.isEmpty() && (open != null || sources.hasNext())) {
      ManifestFile file = open != null ? open : new ManifestFile(sources.next(), rules);
      try {
        open = file.readInto(ready) ? file : null;
      } catch (IOException e) {
        open = null;
        ready.add(ManifestDocument.broken(file.name(), 1, "The file cannot be read: " + e));
      }
    }
    return !ready.isEmpty();
  }

  @Override
  public ManifestDocument next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }
}
