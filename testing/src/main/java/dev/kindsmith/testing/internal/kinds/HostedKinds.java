package dev.kindsmith.testing.internal.kinds;

import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.apply.KindVersions;
import dev.kindsmith.common.apply.MergeLayout;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of some registries. Of two classes for one kind, the first counts. A class is loaded
 * only when it may be the one that is asked for, so a cluster with the whole API starts at once.
 */
public final class HostedKinds {
  private final List<Class<? extends K8sObject>> classes = new ArrayList<>();
  private final Map<String, HostedKind> found = new ConcurrentHashMap<>();
  private final Map<HostedKind, HostedKind> storage = new ConcurrentHashMap<>();
  private final Map<HostedKind, Boolean> needsConversion = new ConcurrentHashMap<>();
  private final VersionConverter converter;

  /** The registries' kinds, and Namespace and CustomResourceDefinition if they lack those. */
  public HostedKinds(List<KindRegistry> registries, VersionConverter converter) {
    registries.forEach(registry -> classes.addAll(registry.classes()));
    classes.add(BareNamespace.class);
    classes.add(BareCrd.class);
    this.converter = converter;
  }

  /** Every kind. */
  public List<HostedKind> all() {
    Set<String> seen = new HashSet<>();
    return served(classes.stream())
        .filter(kind -> seen.add(kind.resource() + "/" + kind.type().version()))
        .toList();
  }

  /** The kind at a URL. */
  public Optional<HostedKind> byPlural(String apiVersion, String plural) {
    return find(
        apiVersion + "/" + plural,
        plural,
        type -> type.plural().equals(plural) && type.apiVersion().equals(apiVersion));
  }

  /** The kind of an object. */
  public Optional<HostedKind> byKind(String apiVersion, String kind) {
    return find(
        apiVersion + " " + kind,
        kind,
        type -> type.kind().equals(kind) && type.apiVersion().equals(apiVersion));
  }

  /** The kind of an object that is in the store. */
  public HostedKind ofStored(Map<String, @Nullable Object> object) {
    return byKind(Trees.text(object, "apiVersion"), Trees.text(object, "kind")).orElseThrow();
  }

  /** The class loaders of the served kinds. */
  public Stream<ClassLoader> classLoaders() {
    return classes.stream().map(Class::getClassLoader).distinct();
  }

  /** The kind of namespaces. */
  public HostedKind namespaces() {
    return byPlural("v1", HostedKind.NAMESPACES).orElseThrow();
  }

  /** The object in the target's version. */
  public Map<String, @Nullable Object> convert(
      Map<String, @Nullable Object> object, HostedKind target) {
    if (target.type().apiVersion().equals(object.get("apiVersion"))) {
      return object;
    } else if (converter.knows(target) || needsConversion(target)) {
      return converter.convert(object, target);
    }
    // This is all that a server does for a CRD with no webhook. It defaults only the version that
    // it stores.
    Map<String, @Nullable Object> renamed = new LinkedHashMap<>(object);
    renamed.put("apiVersion", target.type().apiVersion());
    return target.shape().serving().storage()
        ? target.pipeline().stored(renamed)
        : target.pipeline().prune(renamed);
  }

  /**
   * The object in the version that its kind is stored in; or as it is, if there is no way to
   * convert it yet.
   */
  public Map<String, @Nullable Object> toStorage(
      Map<String, @Nullable Object> object, HostedKind kind) {
    HostedKind target =
        kind.isBuiltIn() || kind.shape().serving().storage()
            ? kind
            : storage.computeIfAbsent(kind, this::storageOf);
    return target.equals(kind) || (needsConversion(target) && !converter.knows(target))
        ? object
        : convert(object, target);
  }

  private HostedKind storageOf(HostedKind kind) {
    // The ready-made classes are left out, so that they are not all loaded.
    return served(
            classes.stream()
                .filter(type -> !type.getName().startsWith("dev.kindsmith.kubernetes.")))
        .filter(
            other -> other.resource().equals(kind.resource()) && other.shape().serving().storage())
        .findFirst()
        .orElse(kind);
  }

  private boolean needsConversion(HostedKind kind) {
    return needsConversion.computeIfAbsent(kind, HostedKind::needsConversion);
  }

  /** The versions of a kind. Fields that are named in one that is not served count as its own. */
  public KindVersions versionsOf(HostedKind kind) {
    return new KindVersions() {
      @Override
      public MergeLayout layout(String apiVersion) {
        return MergeLayout.of(version(apiVersion).schema());
      }

      @Override
      public Map<String, @Nullable Object> convert(
          Map<String, @Nullable Object> object, String apiVersion) {
        return HostedKinds.this.convert(object, version(apiVersion));
      }

      private HostedKind version(String apiVersion) {
        return apiVersion.equals(kind.type().apiVersion())
            ? kind
            : byKind(apiVersion, kind.type().kind()).orElse(kind);
      }
    };
  }

  private Optional<HostedKind> find(String key, String name, Predicate<ResourceType<?>> test) {
    return Optional.ofNullable(
        found.computeIfAbsent(
            key,
            unused ->
                first(classes.stream().filter(type -> resembles(type, name)), test)
                    .or(() -> first(classes.stream(), test))
                    .orElse(null)));
  }

  /** Whether the class is named much like the kind or the plural: NetworkPolic(y), say. */
  private static boolean resembles(Class<?> type, String name) {
    String simple = type.getName().substring(type.getName().lastIndexOf('.') + 1);
    return name.regionMatches(true, 0, simple, 0, simple.length() - 1);
  }

  private static Optional<HostedKind> first(
      Stream<Class<? extends K8sObject>> candidates, Predicate<ResourceType<?>> test) {
    return served(candidates).filter(kind -> test.test(kind.type())).findFirst();
  }

  private static Stream<HostedKind> served(Stream<Class<? extends K8sObject>> candidates) {
    return candidates.map(HostedKind::of).filter(kind -> kind.shape().serving().served());
  }
}
