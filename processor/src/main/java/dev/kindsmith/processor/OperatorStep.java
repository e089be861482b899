package dev.kindsmith.processor;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.crd.CrdFile;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.operator.OperatorFolder;
import dev.kindsmith.processor.operator.OperatorMessage;
import dev.kindsmith.processor.operator.OperatorModel;
import dev.kindsmith.processor.operator.OperatorReader;
import dev.kindsmith.processor.operator.UsedKind;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.StandardLocation;

/** Writes the folder for each {@code @K8sOperator}, in the last round, when every CRD is known. */
final class OperatorStep extends AnnotationStep {
  private final CrdStep crds;

  /** The annotated class of each operator, by the operator's name. */
  private final Map<String, String> claimed = new HashMap<>();

  OperatorStep(Compilation compilation, Catalog catalog, CrdStep crds) {
    super(compilation, catalog, "K8sOperator", OperatorMessage.UNRESOLVED_VALUE);
    this.crds = crds;
  }

  @Override
  boolean isSupported(Origin origin) {
    return true;
  }

  @Override
  boolean finish(Origin origin, AnnotationView use, boolean isLastRound) {
    if (isLastRound) {
      OperatorReader.read(compilation, catalog, origin, use).ifPresent(this::write);
    }
    return isLastRound;
  }

  private void write(OperatorModel operator) {
    Origin origin = operator.origin();
    String other = claimed.putIfAbsent(operator.name(), origin.owner());
    if (other != null) {
      compilation.report(OperatorMessage.NAME_TAKEN.at(origin, other, operator.name()));
      return;
    }
    OperatorFolder.files(operator, crdsOf(operator))
        .forEach((path, text) -> compilation.writeResource(path, origin, () -> text));
  }

  /**
   * The CRDs of the kinds that it uses, if this module declares them or they are in the group of
   * one of its primaries. Any other comes from a library, and is another operator's to install.
   */
  private SortedMap<String, String> crdsOf(OperatorModel operator) {
    SortedMap<String, String> texts = new TreeMap<>();
    Set<String> ownGroups =
        operator.primaries().stream().map(UsedKind::group).collect(Collectors.toSet());
    for (UsedKind kind :
        Stream.concat(operator.primaries().stream(), operator.alsoUsed().stream()).toList()) {
      String path = CrdFile.path(kind.crdName());
      Optional<String> text = crds.textOf(kind.crdName());
      if (text.isEmpty() && !catalog.isDeclaredHere(kind.type().className())) {
        // An incremental build finds this module's own CRDs among what it wrote earlier.
        boolean isOwn = ownGroups.contains(kind.group());
        text =
            read(StandardLocation.CLASS_OUTPUT, path)
                .or(() -> isOwn ? read(StandardLocation.CLASS_PATH, path) : Optional.empty());
        if (text.isEmpty() && isOwn && kind.type().schema().facets().has(Facet.STORAGE_VERSION)) {
          compilation.report(
              OperatorMessage.NO_CRD.at(operator.origin(), kind.type().className(), path));
        }
      }
      text.ifPresent(found -> texts.put(kind.crdName(), found));
    }
    return texts;
  }

  private Optional<String> read(StandardLocation location, String path) {
    return compilation.read(location, path).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
  }
}
