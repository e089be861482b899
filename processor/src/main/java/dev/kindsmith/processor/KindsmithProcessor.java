package dev.kindsmith.processor;

import com.google.auto.service.AutoService;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.Round;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.RuntimeNames;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Generates classes for Kubernetes types. Compilers find it by themselves. */
@AutoService(Processor.class)
public final class KindsmithProcessor extends AbstractProcessor {
  /** What generated code carries. Left unclaimed, each is a warning under {@code -Xlint:all}. */
  private static final Set<String> BORROWED_ANNOTATIONS =
      Set.of(
          "com.pulumi.core.annotations.Export",
          "com.pulumi.core.annotations.Import",
          "io.fabric8.kubernetes.model.annotation.Group",
          "io.fabric8.kubernetes.model.annotation.Kind",
          "io.fabric8.kubernetes.model.annotation.Plural",
          "io.fabric8.kubernetes.model.annotation.Version",
          "org.jspecify.annotations.NullMarked",
          "org.jspecify.annotations.Nullable");

  private @Nullable Compilation compilation;
  private List<DeferringStep> steps = List.of();

  /** Called by the compiler. */
  public KindsmithProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    Compilation started = new Compilation(environment);
    Catalog catalog = new Catalog(started);
    compilation = started;
    RuleStep rules = new RuleStep(started, catalog);
    CrdStep crds = new CrdStep(started, catalog, rules);
    steps =
        Stream.of(
                new ImportStep(started, catalog),
                new DeclarationStep(started, catalog),
                crds,
                rules,
                new PulumiStep(started, catalog),
                new PrimaryStep(started, catalog),
                new OperatorStep(started, catalog, crds))
            .map(DeferringStep::new)
            .toList();
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    Set<String> names = new TreeSet<>(BORROWED_ANNOTATIONS);
    names.add(AnnotationView.PACKAGE + ".*");
    names.add(RuntimeNames.MODEL_ANNOTATION);
    names.add(RuntimeNames.DESCRIPTIONS_ANNOTATION);
    return names;
  }

  @Override
  public Set<String> getSupportedOptions() {
    return ImportStep.OPTIONS;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // See BORROWED_ANNOTATIONS.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    Compilation current = Objects.requireNonNull(compilation);
    Round round = current.startRound(annotations, environment);
    steps.forEach(step -> step.process(round));
    if (round.isLast()) {
      current.printProblems();
    }
    // Another processor may need to see the borrowed annotations on the user's own code.
    return environment.getRootElements().stream().allMatch(current::wrote)
        || annotations.stream()
            .filter(type -> BORROWED_ANNOTATIONS.contains(type.getQualifiedName().toString()))
            .flatMap(type -> environment.getElementsAnnotatedWith(type).stream())
            .allMatch(current::wrote);
  }
}
