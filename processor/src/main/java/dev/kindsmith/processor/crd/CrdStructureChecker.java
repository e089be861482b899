package dev.kindsmith.processor.crd;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges whether a server would take the schema of one version as structural. */
final class CrdStructureChecker {

  /** A type, and whether a list without keys lies on the way to it. */
  private record Visit(CatalogType type, boolean inUnkeyedList) {}

  private final CatalogType root;
  private final Origin origin;
  private final Predicate<CatalogType> isDeclaredHere;
  private final Consumer<Problem> report;
  private final Set<Visit> visited = new HashSet<>();

  // The types that the walk is inside, each with the field that it took.
  private final Map<CatalogType, String> trail = new LinkedHashMap<>();
  private boolean foundCycle;

  CrdStructureChecker(
      CatalogType root,
      Origin origin,
      Predicate<CatalogType> isDeclaredHere,
      Consumer<Problem> report) {
    this.isDeclaredHere = isDeclaredHere;
    this.root = root;
    this.origin = origin;
    this.report = report;
  }

  void run() {
    visit(root, null);
  }

  private void visit(CatalogType type, @Nullable String unkeyedList) {
    if (trail.containsKey(type)) {
      reportCycle(type);
      return;
    }
    if (!visited.add(new Visit(type, unkeyedList != null))) {
      return;
    }
    for (FieldSchema field : type.schema().fields()) {
      String name = type.names().stem() + "." + field.javaName() + "()";
      trail.put(type, name);
      visit(field.type(), name, unkeyedList);
    }
    trail.remove(type);
    // An immutable field gives its type a rule too; name the field alone.
    if (type.schema().fields().stream().noneMatch(field -> usesOldSelf(field.type().facets()))) {
      checkTransitions(type.schema().facets(), type.names().stem(), unkeyedList);
    }
  }

  private void visit(ValueType type, String name, @Nullable String unkeyedList) {
    checkTransitions(type.facets(), name, unkeyedList);
    if (type.kind() == ValueKind.LIST) {
      checkList(type, name);
      boolean keyed = type.has(Facet.LIST_KEY);
      visit(type.requireElement(), name, unkeyedList == null && !keyed ? name : unkeyedList);
    } else if (type.kind() == ValueKind.MAP) {
      visit(type.requireElement(), name, unkeyedList);
    } else if (type.kind() == ValueKind.STRUCT && !type.has(Facet.FREE_FORM)) {
      visit(Objects.requireNonNull(root.resolve(type)), unkeyedList);
    }
  }

  // One error is enough: the first cut often breaks the other cycles too.
  private void reportCycle(CatalogType start) {
    if (!foundCycle) {
      foundCycle = true;
      String cycle =
          trail.entrySet().stream()
              .dropWhile(step -> !step.getKey().equals(start))
              .map(Map.Entry::getValue)
              .collect(Collectors.joining(" -> ", "", " -> " + start.names().stem()));
      report.accept(CrdMessage.RECURSIVE.at(origin, cycle));
    }
  }

  private void checkTransitions(Facets facets, String name, @Nullable String unkeyedList) {
    if (unkeyedList != null && usesOldSelf(facets)) {
      report.accept(CrdMessage.OLD_SELF.at(origin, name, unkeyedList));
    }
  }

  private static boolean usesOldSelf(Facets facets) {
    return facets.all(Facet.RULE).stream().map(CelRule::parse).anyMatch(CelRule::usesOldSelf);
  }

  private void checkList(ValueType list, String name) {
    ValueType item = list.requireElement();
    List<String> keys = list.facets().all(Facet.LIST_KEY);
    if (item.has(Facet.NULLABLE) && (list.has(Facet.LIST_SET) || !keys.isEmpty())) {
      report.accept(
          CrdMessage.SET_ITEMS.at(
              origin, name, "in a set or a list with keys they cannot allow null"));
    }
    if (keys.isEmpty() || item.kind() != ValueKind.STRUCT) {
      return;
    }
    if (item.has(Facet.FREE_FORM)) {
      report.accept(
          CrdMessage.SET_ITEMS.at(
              origin,
              name,
              "@FreeForm hides the keys that @ListKeys names, so drop one of the two"));
      return;
    }
    CatalogType itemType = Objects.requireNonNull(root.resolve(item));
    for (String key : keys) {
      FieldSchema field = itemType.schema().field(key);
      if (field == null) {
        report.accept(CrdMessage.LIST_KEY.at(origin, key, name, "names no field of its items"));
      } else if (field.has(Facet.NULLABLE)) {
        report.accept(CrdMessage.LIST_KEY.at(origin, key, name, "cannot allow null"));
      } else if (!field.has(Facet.REQUIRED)
          && !field.has(Facet.DEFAULT)
          && !item.has(Facet.PARTIAL)
          && isDeclaredHere.test(itemType)) {
        // Of a class that the user cannot edit, such as ObjectReference, the CRD requires the key.
        report.accept(
            CrdMessage.LIST_KEY.at(
                origin,
                key,
                name,
                "is optional. In a CRD it must be required, or have a @Default"));
      }
    }
  }
}
