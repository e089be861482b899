package dev.kindsmith.processor;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.crd.CompatChecker;
import dev.kindsmith.processor.crd.Crd;
import dev.kindsmith.processor.crd.CrdChecker;
import dev.kindsmith.processor.crd.CrdFile;
import dev.kindsmith.processor.crd.CrdMessage;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.reference.JsonSchemaFile;
import dev.kindsmith.processor.reference.ReferenceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;

/** Writes the CRD for each {@code @K8sCrd}, once every type that it reaches has a model. */
final class CrdStep extends AnnotationStep {
  private final RuleStep rules;

  /** The declaration behind each CRD, by the CRD's name and by its group and kind. */
  private final Map<String, String> claimed = new HashMap<>();

  private final Map<String, String> texts = new HashMap<>();

  CrdStep(Compilation compilation, Catalog catalog, RuleStep rules) {
    super(compilation, catalog, "K8sCrd", CrdMessage.UNRESOLVED_VALUE);
    this.rules = rules;
  }

  @Override
  boolean isSupported(Origin origin) {
    Element declaration = compilation.element(origin);
    boolean isResource = AnnotationView.has(declaration, "K8sResource");
    if (!isResource) {
      compilation.report(
          CrdMessage.NOT_A_RESOURCE.at(origin, "@K8sCrd", declaration.getSimpleName()));
    }
    return isResource;
  }

  @Override
  boolean finish(Origin origin, AnnotationView use, boolean lastRound) {
    Settings settings = new Settings(use.plainValues());
    List<String> names = new ArrayList<>(List.of(origin.owner()));
    names.addAll(settings.texts("versions"));
    List<CatalogType> versions = new ArrayList<>();
    for (String name : names) {
      Optional<CatalogType> version =
          catalog.find(name).map(model -> CatalogType.of(model, catalog));
      Optional<String> missing =
          version.isEmpty() ? Optional.of(name) : version.get().firstMissing();
      if (missing.isPresent()) {
        if (lastRound && !catalog.isDeclaredHere(missing.get())) {
          compilation.report(CrdMessage.UNRESOLVED.at(origin, missing.get()));
        }
        return false;
      }
      versions.add(version.orElseThrow());
    }
    Crd crd = new Crd(origin, settings, versions, new HashSet<>());
    List<Problem> problems = CrdChecker.problems(crd, version -> originOf(version).orElse(origin));
    compilation.report(problems);
    if (problems.isEmpty() && rules.accepts(crd) && claim(crd)) {
      InputFiles files = new InputFiles(compilation);
      files.saveList(
          settings.texts("baseline").stream().filter(name -> !name.isEmpty()).toList(), origin);
      compilation.report(CompatChecker.problems(crd, files::finder, this::declarationOf));
      write(crd);
    }
    return true;
  }

  /** The text of a CRD that this compilation has written. */
  Optional<String> textOf(String crdName) {
    return Optional.ofNullable(texts.get(crdName));
  }

  private void write(Crd crd) {
    String text = CrdFile.text(crd);
    texts.put(crd.name(), text);
    compilation.writeResource(CrdFile.path(crd.name()), crd.origin(), () -> text);
    Map<String, Object> tree = CrdFile.tree(crd);
    compilation.writeResource(
        ReferenceFile.path(crd), crd.origin(), () -> ReferenceFile.text(crd, tree));
    JsonSchemaFile.files(tree, SchemaCursor.root(crd.versions().get(0)))
        .forEach((path, schema) -> compilation.writeResource(path, crd.origin(), () -> schema));
  }

  private Optional<Origin> originOf(CatalogType version) {
    return declarationOf(version.className());
  }

  private Optional<Origin> declarationOf(String className) {
    return catalog.declarationOf(className).map(Origin::ofType);
  }

  private boolean claim(Crd crd) {
    for (String key : List.of(crd.name(), crd.versions().get(0).schema().kind().groupKind())) {
      String other = claimed.putIfAbsent(key, crd.origin().owner());
      if (other != null) {
        compilation.report(
            CrdMessage.TWO_STORAGE_VERSIONS.at(crd.origin(), other, crd.origin().owner(), key));
        return false;
      }
    }
    return true;
  }
}
