package dev.kindsmith.processor.crd;

import dev.kindsmith.common.compat.Breakage;
import dev.kindsmith.common.compat.Harm;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.processor.model.CatalogType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@code @FreeForm} fields whose class may be unable to read what is stored. A CRD does
 * not describe such a class, so comparing two CRDs cannot tell. It has a title instead, which a
 * server ignores, with a hash of the class's fields.
 */
final class FreeFormComparison {
  private final String version;
  private final List<Breakage> found;

  private FreeFormComparison(String version, List<Breakage> found) {
    this.version = version;
    this.found = found;
  }

  static List<Breakage> breakages(Map<?, ?> released, Crd crd) {
    List<Breakage> found = new ArrayList<>();
    for (Object old : Trees.array(Trees.at(released, "spec", "versions"))) {
      for (CatalogType now : crd.versions()) {
        String version = Crd.fact(now, Facet.VERSION);
        if (version.equals(Trees.at(old, "name"))) {
          new FreeFormComparison(version, found)
              .compare(
                  Trees.at(old, "schema", "openAPIV3Schema"),
                  SchemaCursor.root(now),
                  ValuePath.TOP,
                  /* isUndescribed= */ false);
        }
      }
    }
    return found;
  }

  static String title(SchemaCursor place) {
    return "Read by a class with the fields %08x"
        .formatted(outline(place, new HashSet<>()).hashCode());
  }

  /** Kubernetes keeps its own types readable, so their names stand for their fields. */
  private static String outline(SchemaCursor place, Set<String> seen) {
    ObjectType type = place.declaredType();
    SchemaCursor element = place.element();
    if (type == null) {
      return place.kind() + (element == null ? "" : " of " + outline(element, seen));
    } else if (type.serving().builtIn()) {
      return type.name();
    } else if (!seen.add(type.className())) {
      return "a class above";
    }
    Map<String, Object> fields = new TreeMap<>(place.declaredFields());
    fields.replaceAll((name, unused) -> outline(place.declaredChild(name), seen));
    return fields.toString();
  }

  private void compare(
      @Nullable Object released, SchemaCursor place, ValuePath path, boolean isUndescribed) {
    if (released == null
        || (place.has(Facet.FREE_FORM) && title(place).equals(Trees.at(released, "title")))) {
      return;
    }
    boolean isUnchecked = isUndescribed || place.has(Facet.FREE_FORM);
    if (isUnchecked && !isReadable(released, place)) {
      found.add(
          new Breakage(
              version,
              path,
              true,
              "is read by a @FreeForm class that the baseline does not vouch for",
              Harm.UNREADABLE));
      return;
    }
    SchemaCursor element = place.element();
    if (element != null) {
      Object items = Trees.at(released, "items");
      compare(
          items != null ? items : Trees.at(released, "additionalProperties"),
          element,
          path,
          isUnchecked);
    }
    place
        .declaredFields()
        .forEach(
            (name, field) ->
                compare(
                    Trees.at(released, "properties", name), field, path.then(name), isUnchecked));
  }

  /** Whether the class takes every value of the released type. The parts are judged one by one. */
  private static boolean isReadable(Object released, SchemaCursor place) {
    Map<String, Object> needed = new HashMap<>();
    CrdSchema.putType(place.requireType(), needed);
    boolean keptAnything =
        Trees.at(released, "x-kubernetes-preserve-unknown-fields") != null
            || (Trees.at(released, "additionalProperties") != null && place.element() == null);
    if (needed.containsKey("x-kubernetes-preserve-unknown-fields")) {
      return true;
    } else if (keptAnything) {
      return place.element() == null
          && Trees.object(Trees.at(released, "properties"))
              .keySet()
              .containsAll(place.declaredFields().keySet());
    }
    return Objects.equals(needed.get("type"), Trees.at(released, "type"))
        && (!needed.containsKey("format")
            || List.of("int64", "double", String.valueOf(Trees.at(released, "format")))
                .contains(needed.get("format")));
  }
}
