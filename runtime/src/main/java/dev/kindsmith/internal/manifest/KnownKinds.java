package dev.kindsmith.internal.manifest;

import dev.kindsmith.ApiLifecycle;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.GroupVersionKind;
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

  private final List<KindRegistry> registries;
  private final boolean refusesUnknown;
  private final Map<GroupVersionKind, Optional<Class<? extends K8sObject>>> classes =
      new HashMap<>();
  private final Set<GroupVersionKind> warned = new HashSet<>();
  private @Nullable List<GroupVersionKind> all;

  public KnownKinds(List<KindRegistry> registries, boolean refusesUnknown) {
    this.registries = registries;
    this.refusesUnknown = refusesUnknown;
  }

  Optional<Class<? extends K8sObject>> classOf(GroupVersionKind kind) {
    return classes.computeIfAbsent(
        kind,
        key ->
            registries.stream()
                .flatMap(registry -> registry.find(key.apiVersion(), key.kind()).stream())
                .findFirst());
  }

  /** Reports a kind that has no class, or warns once if it is likely a mistake. */
  void judgeUnknown(
      GroupVersionKind kind, DocumentPlace place, BiConsumer<ValuePath, String> problem) {
    if (!refusesUnknown
        && (warned.size() == MOST_WARNINGS || warned.contains(kind) || !isInAKnownGroup(kind))) {
      return;
    }
    Optional<ApiLifecycle> history = ApiLifecycle.of(kind.apiVersion(), kind.kind());
    boolean isNameKnown =
        history.isPresent() || all().stream().anyMatch(known -> known.kind().equals(kind.kind()));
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
  private boolean isInAKnownGroup(GroupVersionKind kind) {
    boolean isLikeCore = !kind.group().contains(".");
    return all().stream()
        .anyMatch(
            known -> known.group().equals(kind.group()) || (isLikeCore && known.group().isEmpty()));
  }

  private String suggestion(GroupVersionKind kind) {
    List<GroupVersionKind> sameGroup =
        all().stream().filter(known -> known.group().equals(kind.group())).toList();
    for (List<GroupVersionKind> candidates : List.of(sameGroup, all())) {
      String name =
          Spelling.nearest(kind.kind(), candidates.stream().map(GroupVersionKind::kind).toList());
      List<String> versions =
          candidates.stream()
              .filter(known -> known.kind().equals(name))
              .map(GroupVersionKind::apiVersion)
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

  private List<GroupVersionKind> all() {
    if (all == null) {
      all =
          registries.stream()
              .flatMap(registry -> registry.classes().stream())
              .map(ResourceType::of)
              .map(type -> GroupVersionKind.of(type.apiVersion(), type.kind()))
              .toList();
    }
    return all;
  }
}
