package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The CRDs in some files, which may hold a whole release. */
public final class CrdFiles {
  private final List<Map<?, ?>> crds = new ArrayList<>();

  /** Says in a sentence why there is no CRD to compare with. */
  public static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unusable(String why) {
      super(why, null, false, false);
    }
  }

  /** Every CRD that was added, once each. Throws {@link Unusable} if one lacks a part. */
  public List<Map<?, ?>> all() {
    crds.forEach(CrdFiles::requireWhole);
    return crds.stream().distinct().toList();
  }

  /** Adds the CRDs in a YAML or JSON file. Throws {@link Unusable}. */
  public void add(String file, byte[] bytes) {
    try {
      for (Document document : Documents.read(bytes)) {
        for (Document.RepeatedKey key : document.repeatedKeys()) {
          if (isCrd(document.value())) {
            throw new Unusable("%s:%d: %s is there twice.".formatted(file, key.line(), key.path()));
          }
        }
        addDocument(document.value());
      }
    } catch (YamlException bad) {
      throw new Unusable(file + ":" + bad.line() + ": " + bad.getMessage());
    }
  }

  private static boolean isCrd(@Nullable Object document) {
    return "CustomResourceDefinition".equals(Trees.at(document, "kind"));
  }

  private void addDocument(@Nullable Object document) {
    List<@Nullable Object> items = Trees.array(Trees.at(document, "items"));
    if (isCrd(document)) {
      crds.add(Trees.object(document));
    } else if ("CustomResourceDefinitionList".equals(Trees.at(document, "kind"))) {
      items.forEach(item -> crds.add(Trees.object(item)));
    } else {
      items.forEach(this::addDocument);
    }
  }

  /**
   * The other release's form of a CRD. A renamed one is still found, so that the new name is
   * reported as the change that it is. Throws {@link Unusable}.
   */
  public Optional<Map<?, ?>> closestTo(Map<?, ?> crd) {
    Predicate<Map<?, ?>> group = sharing(crd, "spec", "group");
    Predicate<Map<?, ?>> kind = sharing(crd, "spec", "names", "kind");
    Predicate<Map<?, ?>> plural = sharing(crd, "spec", "names", "plural");
    Predicate<Map<?, ?>> alone = old -> crds.size() == 1;
    for (Predicate<Map<?, ?>> test :
        List.of(group.and(plural), group.and(kind), kind, group.and(alone))) {
      List<Map<?, ?>> matches = crds.stream().filter(test).distinct().toList();
      if (matches.size() > 1) {
        throw new Unusable(
            "It has several CRDs for "
                + Trees.at(crd, "spec", "names", "kind")
                + ". Name a file with one.");
      } else if (!matches.isEmpty()) {
        requireWhole(matches.get(0));
        return Optional.of(matches.get(0));
      }
    }
    return Optional.empty();
  }

  private static Predicate<Map<?, ?>> sharing(Map<?, ?> crd, String... path) {
    return other -> Objects.equals(Trees.at(crd, path), Trees.at(other, path));
  }

  /** Whatever was missing would otherwise pass for a CRD that promised nothing. */
  private static void requireWhole(Map<?, ?> crd) {
    Object apiVersion = crd.get("apiVersion");
    if (apiVersion != null && !apiVersion.equals("apiextensions.k8s.io/v1")) {
      throw new Unusable(
          "Its CRD is " + apiVersion + ". Save it from a cluster as apiextensions.k8s.io/v1.");
    }
    List<@Nullable Object> versions = Trees.array(Trees.at(crd, "spec", "versions"));
    if (versions.stream().filter(version -> Trees.isTrue(version, "storage")).count() != 1) {
      throw new Unusable("Its CRD must have exactly one version with storage: true.");
    }
    for (Object version : versions) {
      Object schema = Trees.at(version, "schema", "openAPIV3Schema");
      if (!(Trees.at(version, "name") instanceof String name)
          || !(Trees.at(version, "served") instanceof Boolean)
          || schema == null) {
        throw new Unusable(
            "Each version of its CRD needs a name, served and schema.openAPIV3Schema.");
      }
      requireSchema(schema, ValuePath.TOP.then(name));
    }
  }

  private static void requireSchema(@Nullable Object schema, ValuePath path) {
    Object properties = Trees.at(schema, "properties");
    if (!(schema instanceof Map<?, ?> keywords)
        || keywords.containsKey("$ref")
        || !(properties == null || properties instanceof Map<?, ?>)) {
      throw new Unusable("Its schema at " + path + " is not one that a server takes.");
    }
    Trees.object(properties).forEach((name, field) -> requireSchema(field, path.then(name)));
    for (String keyword : List.of("items", "additionalProperties")) {
      Object inner = keywords.get(keyword);
      if (inner != null && !(inner instanceof Boolean)) {
        requireSchema(inner, path);
      }
    }
  }
}
