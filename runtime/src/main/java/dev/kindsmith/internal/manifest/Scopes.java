package dev.kindsmith.internal.manifest;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells which of some objects live in a namespace. */
public final class Scopes {
  private static final String CRD = "apiextensions.k8s.io/CustomResourceDefinition";

  private final KnownKinds kinds;

  /** By group and kind, for the kinds whose CRDs are among the objects. */
  private final Map<String, Boolean> defined = new HashMap<>(Map.of(CRD, false));

  public Scopes(List<WholeObject> objects, List<KindRegistry> registries) {
    this.kinds = new KnownKinds(registries, KnownKinds.Refusal.NONE);
    for (WholeObject object : objects) {
      Object spec = object.kind().groupKind().equals(CRD) ? object.fields().get("spec") : null;
      if (Trees.at(spec, "scope") instanceof String scope) {
        defined.put(
            Trees.at(spec, "group") + "/" + Trees.at(spec, "names", "kind"),
            scope.equals("Namespaced"));
      }
    }
  }

  /**
   * Goes by the object's class, a registry, a CRD among the objects, or a namespace that it has.
   * Throws an {@link IllegalArgumentException} if there is none of these.
   */
  public boolean isNamespaced(WholeObject object) {
    if (!object.shape().schema().isGeneric()) {
      return !object.isClusterScoped();
    }
    return kinds
        .classOf(object.kind())
        .map(type -> ResourceType.of(type).isNamespaced())
        .or(() -> Optional.ofNullable(defined.get(object.kind().groupKind())))
        .or(() -> object.namespace().isEmpty() ? Optional.empty() : Optional.of(true))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "It is not known whether "
                        + object
                        + " lives in a namespace. Pass a registry that has its kind, or put its CRD among the objects."));
  }
}
