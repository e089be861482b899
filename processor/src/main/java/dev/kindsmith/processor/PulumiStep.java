package dev.kindsmith.processor;

import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.pulumi.PulumiChecker;
import dev.kindsmith.processor.pulumi.PulumiEmitter;
import dev.kindsmith.processor.pulumi.PulumiMessage;
import dev.kindsmith.processor.pulumi.PulumiPackage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Generates the resources for each {@code @K8sPulumi}, once every type that they reach is there.
 */
final class PulumiStep extends AnnotationStep {
  PulumiStep(Compilation compilation, Catalog catalog) {
    super(compilation, catalog, "K8sPulumi", PulumiMessage.UNRESOLVED_VALUE);
  }

  @Override
  boolean isSupported(Origin origin) {
    return compilation.hasTypes(
        List.of(PulumiEmitter.REQUIRED_CLASS), PulumiMessage.NO_SUPPORT.at(origin));
  }

  @Override
  boolean finish(Origin origin, AnnotationView use, boolean isLastRound) {
    return new Attempt(origin).finish(use, isLastRound);
  }

  /** One round's try at one package. */
  private final class Attempt {
    private final Origin origin;
    private final List<Problem> problems = new ArrayList<>();

    /** The listed kinds by id, each once, in order. */
    private final Map<String, TypeModel> kinds = new LinkedHashMap<>();

    /** Whether something is wrong that a later round may cure. */
    private boolean waiting;

    Attempt(Origin origin) {
      this.origin = origin;
    }

    /** Writes or refuses the package's classes, unless it has to wait. */
    boolean finish(AnnotationView annotation, boolean lastRound) {
      PulumiPackage planned = plan(new Settings(annotation.plainValues()));
      if (waiting && !lastRound) {
        return false;
      }
      compilation.report(problems);
      if (problems.stream().allMatch(Problem::isWarning) && !waiting) {
        PulumiEmitter.emit(planned).forEach(file -> compilation.write(file, origin));
      }
      return true;
    }

    private PulumiPackage plan(Settings settings) {
      String version = settings.text("providerVersion");
      PulumiChecker.providerVersion(version, origin).ifPresent(problems::add);
      for (String name : settings.texts("value")) {
        kind(name).ifPresent(kind -> kinds.putIfAbsent(kind.names().id(), kind));
      }
      PulumiChecker.oldProvider(version, kinds.values(), origin).ifPresent(problems::add);
      Map<String, Set<String>> declared = declaredAliases(settings.nested("aliases"));
      PulumiPackage planned = new PulumiPackage(origin.owner(), version, catalog);
      kinds.forEach(
          (id, kind) -> {
            Set<String> aliases = new TreeSet<>(declared.getOrDefault(id, Set.of()));
            aliases.addAll(otherListedVersions(kind));
            planned.add(kind, List.copyOf(aliases)).ifPresent(this::waitFor);
          });
      planned.classNames().forEach(name -> checkFree(origin.owner() + "." + name));
      return planned;
    }

    private Optional<TypeModel> kind(String name) {
      Optional<TypeModel> model = catalog.find(name);
      if (model.isEmpty()) {
        waitFor(name);
      } else if (!model.get().schema().isResource()) {
        problems.add(PulumiMessage.NOT_A_KIND.at(origin, name));
        return Optional.empty();
      }
      return model;
    }

    private void waitFor(String name) {
      waiting = true;
      if (!catalog.isDeclaredHere(name)) {
        problems.add(PulumiMessage.UNKNOWN_TYPE.at(origin, name));
      }
    }

    private Map<String, Set<String>> declaredAliases(List<Settings> entries) {
      Map<String, Set<String>> byId = new HashMap<>();
      for (Settings entry : entries) {
        TypeModel kind = kind(entry.text("kind")).orElse(null);
        if (kind != null) {
          String id = kind.names().id();
          if (!kinds.containsKey(id)) {
            problems.add(PulumiMessage.ALIAS_KIND.at(origin, id));
          }
          for (String apiVersion : entry.texts("apiVersions")) {
            PulumiChecker.alias(kind, apiVersion, origin).ifPresent(problems::add);
            byId.computeIfAbsent(id, key -> new HashSet<>()).add(apiVersion);
          }
        }
      }
      return byId;
    }

    private List<String> otherListedVersions(TypeModel kind) {
      GroupVersionKind own = kind.schema().kind();
      return kinds.values().stream()
          .map(other -> other.schema().kind())
          .filter(other -> other.groupKind().equals(own.groupKind()) && !other.equals(own))
          .map(GroupVersionKind::apiVersion)
          .toList();
    }

    /** A class that an earlier build generated may be written again. */
    private void checkFree(String className) {
      if (isTaken(className, PulumiEmitter.SPI)) {
        problems.add(PulumiMessage.NAME_TAKEN.at(origin, className));
      }
    }
  }
}
