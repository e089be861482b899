package dev.kindsmith.processor.operator;

import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.common.text.NameSyntax;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeCatalog;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one {@code @K8sOperator}, and the kinds that its reconcilers' types and workflows name. */
public final class OperatorReader {
  private static final String SDK = "io.javaoperatorsdk.operator.";
  private static final String RECONCILER = SDK + "api.reconciler.Reconciler";
  private static final String WORKFLOW = SDK + "api.reconciler.Workflow";
  private static final String DEPENDENT = SDK + "api.reconciler.dependent.DependentResource";
  private static final String CRD_PRESENT =
      SDK + "processing.dependent.workflow.CRDPresentActivationCondition";
  private static final String PRIMARY = "dev.kindsmith.josdk.Primary";
  private static final String OWNING = "dev.kindsmith.josdk.OwningDependent";
  private static final String REFERENCED = "dev.kindsmith.josdk.Referenced";
  private static final String FABRIC8_VERSION = "io.fabric8.kubernetes.model.annotation.Version";
  private static final String FABRIC8_KIND = "io.fabric8.kubernetes.model.annotation.Kind";

  /** This leaves room for the suffixes of the namespace, the Service and the roles. */
  private static final int LONGEST_NAME = 50;

  private final Compilation compilation;
  private final TypeCatalog catalog;
  private final Origin origin;
  private final Settings settings;
  private final RoleRules rules;
  private final List<Problem> problems = new ArrayList<>();
  private final List<UsedKind> primaries = new ArrayList<>();
  private final List<UsedKind> alsoUsed = new ArrayList<>();
  private final Set<String> kindsWithAccess = new HashSet<>();

  private OperatorReader(
      Compilation compilation, TypeCatalog catalog, Origin origin, AnnotationView use) {
    this.compilation = compilation;
    this.catalog = catalog;
    this.origin = origin;
    this.settings = new Settings(use.plainValues());
    this.rules = new RoleRules(settings.flag("ownNamespaceOnly", false));
  }

  /** The operator, or nothing if it has problems, which are then reported. */
  public static Optional<OperatorModel> read(
      Compilation compilation, TypeCatalog catalog, Origin origin, AnnotationView use) {
    return new OperatorReader(compilation, catalog, origin, use).read();
  }

  private Optional<OperatorModel> read() {
    settings.nested("access").forEach(this::readAccess);
    settings
        .texts("reconcilers")
        .forEach(name -> compilation.findType(name).ifPresent(this::readReconciler));
    OperatorModel model =
        new OperatorModel(
            origin, settings, rules, primaries, alsoUsed, listed("mutates"), listed("validates"));
    checkSettings(model);
    compilation.report(problems);
    return Optional.of(model).filter(read -> problems.isEmpty());
  }

  private void checkSettings(OperatorModel model) {
    String name = model.name();
    check(
        "name",
        name.length() > LONGEST_NAME
            ? "must have at most " + LONGEST_NAME + " characters"
            : NameSyntax.LETTER_LABEL.problemWith(name));
    if (!settings.text("namespace").isEmpty()) {
      check("namespace", NameSyntax.LABEL.problemWith(model.namespace()));
    }
    check(
        "image",
        settings.text("image").matches("\\S+") ? null : "must not be empty, nor have white space");
    if (Stream.of("reconcilers", "mutates", "validates")
        .allMatch(member -> settings.texts(member).isEmpty())) {
      problems.add(OperatorMessage.NOTHING_TO_RUN.at(origin));
    }
  }

  private void check(String member, @Nullable String problem) {
    if (problem != null) {
      problems.add(
          OperatorMessage.SETTING.at(
              origin, member, JsonText.write(settings.text(member)), problem));
    }
  }

  private List<UsedKind> listed(String member) {
    Map<String, UsedKind> kinds = new TreeMap<>();
    for (String name : settings.texts(member)) {
      requireKind(member, name).ifPresent(kind -> kinds.put(kind.id().toString(), kind));
    }
    alsoUsed.addAll(kinds.values());
    return List.copyOf(kinds.values());
  }

  private void readAccess(Settings access) {
    UsedKind kind = requireKind("access", access.text("kind")).orElse(null);
    if (kind == null) {
      return;
    }
    String label = kind.id().kind();
    List<String> verbs = access.texts("verbs");
    String subresource = access.text("subresource");
    if (verbs.isEmpty()) {
      problems.add(OperatorMessage.NO_VERBS.at(origin, label));
    }
    for (String verb : verbs) {
      if (!RoleRules.VERBS.contains(verb)) {
        problems.add(
            OperatorMessage.UNKNOWN_VERB.at(
                origin, label, JsonText.write(verb), String.join(", ", RoleRules.VERBS)));
      } else if (verb.equals("deletecollection") && !access.texts("names").isEmpty()) {
        problems.add(OperatorMessage.NAMES_NEVER_MATCH.at(origin, label, verb));
      }
    }
    rules.add(kind, subresource, access.texts("names"), verbs);
    kindsWithAccess.add(label);
    alsoUsed.add(kind);
  }

  private void readReconciler(TypeElement reconciler) {
    DeclaredType asReconciler = supertype(reconciler.asType(), RECONCILER).orElse(null);
    if (asReconciler == null) {
      problems.add(OperatorMessage.NOT_A_RECONCILER.at(origin, reconciler.getQualifiedName()));
      return;
    }
    Optional<TypeElement> held = firstArgument(asReconciler);
    UsedKind primary = held.flatMap(type -> kindIn(type, PRIMARY)).orElse(null);
    if (primary == null) {
      requireAccessFor(reconciler, held);
    } else {
      primaries.add(primary);
      rules.addPrimary(primary);
    }
    workflowOf(reconciler).stream()
        .flatMap(workflow -> workflow.annotations("dependents").stream())
        .forEach(step -> readStep(step, primary));
  }

  /** The SDK's annotation is inherited. */
  private Optional<AnnotationView> workflowOf(TypeElement reconciler) {
    return AnnotationView.findQualified(reconciler, WORKFLOW)
        .or(() -> classOf(reconciler.getSuperclass()).flatMap(this::workflowOf));
  }

  private void readStep(AnnotationView step, @Nullable UsedKind primary) {
    TypeElement dependent =
        step.value("type", TypeMirror.class).flatMap(OperatorReader::classOf).orElse(null);
    if (dependent == null) {
      // The compiler reports a class that does not exist.
      return;
    }
    Optional<UsedKind> owned = kindIn(dependent, OWNING);
    Optional<UsedKind> referenced = kindIn(dependent, REFERENCED);
    owned.ifPresent(kind -> rules.addOwned(kind, primary));
    referenced.ifPresent(rules::addReferenced);
    Optional<UsedKind> kind = owned.or(() -> referenced);
    if (kind.isEmpty()) {
      requireAccessFor(
          dependent,
          supertype(dependent.asType(), DEPENDENT).flatMap(OperatorReader::firstArgument));
    }
    if (step.value("activationCondition", TypeMirror.class)
        .flatMap(condition -> supertype(condition, CRD_PRESENT))
        .isPresent()) {
      rules.addCrdLookup(kind.map(UsedKind::crdName).orElse(""));
    } else {
      kind.ifPresent(alsoUsed::add);
    }
  }

  /** The author must say what a class needs if its type does not tell us. */
  private void requireAccessFor(TypeElement user, Optional<TypeElement> resource) {
    TypeElement model =
        resource
            .filter(type -> AnnotationView.findQualified(type, FABRIC8_VERSION).isPresent())
            .orElse(null);
    if (model != null) {
      String kind =
          AnnotationView.findQualified(model, FABRIC8_KIND)
              .map(named -> named.string("value"))
              .orElse(model.getSimpleName().toString());
      if (!kindsWithAccess.contains(kind)) {
        problems.add(
            OperatorMessage.OTHER_MODEL.at(
                origin, user.getQualifiedName(), model.getQualifiedName(), kind));
      }
    } else if (!settings.has("access")) {
      problems.add(OperatorMessage.UNKNOWN_KIND.at(origin, user.getQualifiedName()));
    }
  }

  /** The kind that a class gives as the first type argument of one of its supertypes. */
  private Optional<UsedKind> kindIn(TypeElement type, String generic) {
    return supertype(type.asType(), generic)
        .flatMap(OperatorReader::firstArgument)
        .flatMap(argument -> kind(argument.getQualifiedName().toString()));
  }

  private Optional<UsedKind> requireKind(String member, String name) {
    Optional<UsedKind> kind = kind(name);
    if (kind.isEmpty()) {
      problems.add(OperatorMessage.NOT_A_KIND.at(origin, member, name));
    }
    return kind;
  }

  private Optional<UsedKind> kind(String name) {
    return catalog
        .find(name)
        .filter(model -> model.schema().isResource())
        .map(model -> new UsedKind(CatalogType.of(model, catalog)));
  }

  /** The type as one of its supertypes, with the type arguments that it gives that. */
  private Optional<DeclaredType> supertype(TypeMirror type, String name) {
    Queue<TypeMirror> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      TypeMirror next = open.remove();
      TypeElement element = classOf(next).orElse(null);
      if (element != null && element.getQualifiedName().contentEquals(name)) {
        return Optional.of((DeclaredType) next);
      } else if (element != null) {
        open.addAll(compilation.environment().getTypeUtils().directSupertypes(next));
      }
    }
    return Optional.empty();
  }

  private static Optional<TypeElement> firstArgument(DeclaredType type) {
    return type.getTypeArguments().stream().findFirst().flatMap(OperatorReader::classOf);
  }

  private static Optional<TypeElement> classOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }
}
