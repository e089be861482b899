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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The kinds of a reader's registries, and what to say of any other. One serves for one call. */
public final class KnownKinds {
  /**
   * Which of the kinds that no registry has are problems. The others are read as generic objects.
   */
  public enum Refusal {
    NONE,
    LIKELY_MISTAKES,
    ALL
  }

  private final List<KindRegistry> registries;
  private final Refusal refusal;
  private final Map<GroupVersionKind, Optional<Class<? extends K8sObject>>> classes =
      new HashMap<>();
  private final Map<GroupVersionKind, Boolean> mistakes = new HashMap<>();
  private @Nullable List<GroupVersionKind> all;

  public KnownKinds(List<KindRegistry> registries, Refusal refusal) {
    this.registries = registries;
    this.refusal = refusal;
  }

  Optional<Class<? extends K8sObject>> classOf(GroupVersionKind kind) {
    return classes.computeIfAbsent(
        kind,
        key ->
            registries.stream()
                .flatMap(registry -> registry.find(key.apiVersion(), key.kind()).stream())
                .findFirst());
  }

  /** Reports a kind that has no class, if the reader refuses it. */
  void judgeUnknown(GroupVersionKind kind, BiConsumer<ValuePath, String> problem) {
    if (refusal == Refusal.NONE
        || (refusal == Refusal.LIKELY_MISTAKES
            && !mistakes.computeIfAbsent(kind, this::isLikelyAMistake))) {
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
    problem.accept(path, "no registry has " + kind + advice);
  }

  /**
   * A group with no dot cannot be a CRD's, so {@code app/v1} is a mistake wherever the core group
   * is known.
   */
  private boolean isLikelyAMistake(GroupVersionKind kind) {
    boolean isBuiltIn =
        !kind.group().contains(".") || ApiLifecycle.of(kind.apiVersion(), kind.kind()).isPresent();
    return all().stream()
        .anyMatch(
            known ->
                (isBuiltIn && known.group().isEmpty())
                    || isNearly(kind.group(), known.group())
                    || (known.kind().equals(kind.kind())
                        && isShortOrLongFor(kind.group(), known.group())));
  }

  /**
   * Whether the groups are equal but for a slip in one word, as in {@code network.k8s.io}. A first
   * word of under four letters is left alone, since {@code sns.aws.example} and {@code
   * sqs.aws.example} may both exist.
   */
  private static boolean isNearly(String group, String known) {
    String[] words = group.split("\\.", -1);
    String[] knownWords = known.split("\\.", -1);
    int slips = words.length == knownWords.length ? 0 : 2;
    for (int i = 0; slips < 2 && i < words.length; i++) {
      int length = knownWords[i].length();
      int mostEdits = i == 0 && length < 4 ? 0 : Math.max(1, length / 3);
      if (!words[i].equals(knownWords[i])) {
        slips += Spelling.distance(words[i], knownWords[i]) <= mostEdits ? 1 : 2;
      }
    }
    return slips < 2;
  }

  /**
   * As {@code rbac.authorization}, {@code rbac.k8s.io} and {@code apps.k8s.io} are for their
   * groups.
   */
  private static boolean isShortOrLongFor(String group, String known) {
    String firstWord = group.substring(0, group.indexOf('.') + 1);
    return !firstWord.isEmpty()
        && (known.startsWith(group + ".")
            || (group.equals(firstWord + "k8s.io") && (known + ".").startsWith(firstWord)));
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
