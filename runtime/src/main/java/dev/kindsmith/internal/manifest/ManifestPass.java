package dev.kindsmith.internal.manifest;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** One pass over some files' documents. A file that cannot be read is a problem like any other. */
public final class ManifestPass implements Iterator<ReadObject> {
  private final Iterator<ManifestSource> sources;
  private final ReadingRules rules;
  private final Deque<ReadObject> ready = new ArrayDeque<>();
  private @Nullable ManifestFile open;

  public ManifestPass(List<ManifestSource> sources, ReadingRules rules) {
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
        ready.add(ReadObject.broken(file.name(), 1, "The file cannot be read: " + e));
      }
    }
    return !ready.isEmpty();
  }

  @Override
  public ReadObject next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }
}
