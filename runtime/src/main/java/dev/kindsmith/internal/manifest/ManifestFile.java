package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.DocumentStream;
import dev.kindsmith.common.yaml.YamlException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One reading of one file, which tells manifests from other YAML. */
public final class ManifestFile {
  private static final String TEMPLATE = "a template that was not rendered";

  private static final String KUSTOMIZE = "kustomize.config.k8s.io/";

  private final ManifestSource source;
  private final ReadingRules rules;
  private @Nullable InputStream in;
  private @Nullable DocumentStream stream;
  private boolean hasManifest;

  /**
   * Documents with no sign of an object. They are mistakes if the file turns out to have a
   * manifest.
   */
  private final List<Integer> strayLines = new ArrayList<>();

  public ManifestFile(ManifestSource source, ReadingRules rules) {
    this.source = source;
    this.rules = rules;
  }

  String name() {
    return source.name();
  }

  /**
   * Reads on by one YAML document, and says whether there may be more. At the end it closes the
   * file.
   */
  public boolean readInto(Collection<ReadObject> out) throws IOException {
    if (ProjectLayout.HELM_TEMPLATE.equals(source.skipReason()) && !skipsTemplates()) {
      out.add(ReadObject.broken(name(), 1, "This is a Helm template. Render its chart first."));
      return false;
    } else if (source.skipReason() != null && rules.skipsOtherFiles()) {
      out.add(ReadObject.skipped(name(), 1, source.skipReason()));
      return false;
    }
    boolean hasMore = false;
    try {
      Document document = stream().next();
      if (document != null) {
        read(document, out);
      } else if (!strayLines.isEmpty()) {
        out.add(
            ReadObject.skipped(
                name(), strayLines.get(0), "YAML or JSON that is no Kubernetes object"));
      }
      hasMore = document != null;
    } catch (YamlException malformed) {
      out.add(
          malformed.isInATemplate() && skipsTemplates()
              ? ReadObject.skipped(name(), malformed.line(), TEMPLATE)
              : ReadObject.broken(
                  name(),
                  malformed.line(),
                  (malformed.isInATemplate() ? "This looks like " + TEMPLATE + ". " : "")
                      + malformed.getMessage()));
      hasMore = stream != null;
    } finally {
      if (!hasMore) {
        close();
      }
    }
    return hasMore;
  }

  private boolean skipsTemplates() {
    return rules.purpose() == ReadingRules.Purpose.LINT;
  }

  public void close() throws IOException {
    if (in != null) {
      in.close();
    }
  }

  private DocumentStream stream() throws IOException {
    if (stream == null) {
      in = source.opener().open();
      stream = new DocumentStream(in);
    }
    return stream;
  }

  private void read(Document document, Collection<ReadObject> out) {
    DocumentPlace place = DocumentPlace.of(name(), document);
    if (rules.skipsOtherFiles()
        && Trees.at(document.value(), "apiVersion") instanceof String version
        && version.startsWith(KUSTOMIZE)) {
      out.add(ReadObject.skipped(name(), place.firstLine(), ProjectLayout.KUSTOMIZATION));
    } else if (rules.skipsOtherFiles() && !hasManifest && !isMeantAsAnObject(document.value())) {
      strayLines.add(place.firstLine());
    } else {
      hasManifest = true;
      strayLines.forEach(
          line -> out.add(ReadObject.broken(name(), line, DocumentObjects.NO_OBJECT)));
      strayLines.clear();
      new DocumentObjects(rules, source.isPatch(), document, out::add).read(place);
    }
  }

  /**
   * A misspelt {@code apiversion} or a forgotten header must not turn a manifest into another file.
   */
  private static boolean isMeantAsAnObject(@Nullable Object value) {

    return Trees.object(value).keySet().stream()
            .map(Spelling::fold)
            .anyMatch(Set.of("apiversion", "kind")::contains)
        || Trees.at(value, "metadata", "name") != null;
  }
}
