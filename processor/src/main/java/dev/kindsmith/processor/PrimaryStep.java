package dev.kindsmith.processor;

import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.josdk.PrimaryEmitter;
import dev.kindsmith.processor.josdk.PrimaryMessage;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.TypeModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Generates the classes for each {@code @K8sPrimary}, once its kinds are there. */
final class PrimaryStep extends AnnotationStep {
  /** The kind that each written class is for, since two reconcilers may ask for the same one. */
  private final Map<String, String> kindByClass = new HashMap<>();

  PrimaryStep(Compilation compilation, Catalog catalog) {
    super(compilation, catalog, "K8sPrimary", PrimaryMessage.UNRESOLVED_VALUE);
  }

  @Override
  boolean isSupported(Origin origin) {
    return compilation.hasTypes(
        PrimaryEmitter.REQUIRED_CLASSES, PrimaryMessage.NO_SUPPORT.at(origin));
  }

  @Override
  boolean finish(Origin origin, AnnotationView annotation, boolean isLastRound) {
    List<String> names = new Settings(annotation.plainValues()).texts("value");
    if (!isLastRound
        && names.stream()
            .anyMatch(name -> catalog.isDeclaredHere(name) && catalog.find(name).isEmpty())) {
      return false;
    }
    for (String name : names) {
      TypeModel kind = catalog.find(name).orElse(null);
      if (kind == null || !kind.schema().isResource()) {
        // A declaration that gave no model has an error of its own.
        if (kind != null || !catalog.isDeclaredHere(name)) {
          compilation.report(PrimaryMessage.NOT_A_KIND.at(origin, name));
        }
      } else if (!isLastRound) {
        write(kind, origin);
      }
    }
    return true;
  }

  private void write(TypeModel kind, Origin origin) {
    String packageName = compilation.packageOf(compilation.element(origin));
    String name = (packageName.isEmpty() ? "" : packageName + ".") + PrimaryEmitter.nameOf(kind);
    String earlier = kindByClass.putIfAbsent(name, kind.names().id());
    if (earlier == null
        ? isTaken(name, PrimaryEmitter.BASE + "<")
        : !earlier.equals(kind.names().id())) {
      compilation.report(PrimaryMessage.NAME_TAKEN.at(origin, name));
    } else if (earlier == null) {
      compilation.write(PrimaryEmitter.emit(packageName, kind), origin);
    }
  }
}
