package dev.kindsmith.internal.manifest;

import dev.kindsmith.ApiLifecycle;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.ValuePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The kinds of a reader's registries, and what to say of any other. One serves for one call. */
public final class KnownKinds {
  /** Keeps a file that makes up kinds from filling the log. */
  private static final int MOST_WARNINGS = 20;

  record Kind(String apiVersion, String name) {
    String group() {
      return apiVersion.substring(0, Math.max(0, apiVersion.indexOf('/')));
    }

    @Override
    public String toString() {
      return apiVersion + " " + name;
    }
  }

  private final List<KindRegistry> registries;
  private final boolean refusesUnknown;
  private final Map<Kind, Optional<Class<? extends K8sObject>>> classes = new HashMap<>();
  private final Set<Kind> warned = new HashSet<>();
  private @Nullable List<Kind> all;

  public KnownKinds(List<KindRegistry> registries, boolean refusesUnknown) {
    this.registries = registries;
    this.refusesUnknown = refusesUnknown;
  }

  Optional<Class<? extends K8sObject>> classOf(Kind kind) {
    return classes.computeIfAbsent(
        kind,
        key ->
            registries.stream()
                .flatMap(registry -> registry.find(key.apiVersion(), key.name()).stream())
                .findFirst());
  }

  /** Reports a kind that has no class, or warns once if it is likely a mistake. */
  void judgeUnknown(Kind kind, DocumentPlace place, BiConsumer<ValuePath, String> problem) {
    if (!refusesUnknown
        && (warned.size() == MOST_WARNINGS || warned.contains(kind) || !isInAKnownGroup(kind))) {
      return;
    }
    Optional<ApiLifecycle> history = ApiLifecycle.of(kind.apiVersion(), kind.name());
    boolean isNameKnown =
        history.isPresent() || all().stream().anyMatch(known -> known.name().equals(kind.name()));
    ValuePath path = ValuePath.TOP.then(isNameKnown ? "apiVersion" : "kind");
    String advice =
        history
            .map(known -> known.adviceIn(KubernetesMinor.latestKnown()))
            .filter(text -> !text.isEmpty())
            .map(text -> ". " + text)
            .orElseGet(() -> suggestion(kind));
    String text = "no registry has " + kind + advice;
    if (refusesUnknown) {
      problem.accept(path, text);
    } else {
      warned.add(kind);
      System.getLogger("dev.kindsmith")
          .log(
              System.Logger.Level.WARNING,
              place.problem(path, text) + " It is read as a GenericResource, unchecked.");
    }
  }

  /**
   * A group with no dot cannot be a CRD's, so {@code app/v1} is a mistake wherever the core group
   * is known.
   */
  private boolean isInAKnownGroup(Kind kind) {
    boolean isLikeCore = !kind.group().contains(".");
    return all().stream()
        .anyMatch(
            known -> known.group().equals(kind.group()) || (isLikeCore && known.group().isEmpty()));
  }

  private String suggestion(Kind kind) {
    List<Kind> sameGroup =
        all().stream().filter(known -> known.group().equals(kind.group())).toList();
    for (List<Kind> candidates : List.of(sameGroup, all())) {
      String name = Spelling.nearest(kind.name(), candidates.stream().map(Kind::name).toList());
      List<String> versions =
          candidates.stream()
              .filter(known -> known.name().equals(name))
              .map(Kind::apiVersion)
              .toList();
      if (versions.contains(kind.apiVersion())) {
        return "; did you mean \"" + name + "\"?";
      } else if (!versions.isEmpty()) {
        return "; did you mean "
            + Objects.requireNonNullElse(
                Spelling.nearest(kind.apiVersion(), versions), versions.get(0))
            + " "
            + name
            + "?";
      }
    }
    return ".";
  }

  private List<Kind> all() {
    if (all == null) {
      all =
          registries.stream()
              .flatMap(registry -> registry.classes().stream())
              .map(ResourceType::of)
              .map(type -> new Kind(type.apiVersion(), type.kind()))
              .toList();
    }
    return all;
  }
}
