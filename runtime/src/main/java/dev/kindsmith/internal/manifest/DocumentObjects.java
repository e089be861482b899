package dev.kindsmith.internal.manifest;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.common.admit.UnknownFields;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.internal.bind.TypeErrors;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of one YAML document, with each list replaced by its items, and finds their
 * problems.
 */
final class DocumentObjects {
  static final String NO_OBJECT = "expected an object with an apiVersion and a kind";

  private static final String LIST = "List";
  private static final String ITEMS = "items";
  private static final List<String> LIST_FIELDS = List.of("apiVersion", "kind", "metadata", ITEMS);

  private final ReadingRules rules;
  private final boolean isPatch;
  private final Document document;
  private final Consumer<ReadObject> out;

  /** By the path of the object or the list that each is in. */
  private final Map<ValuePath, List<Document.RepeatedKey>> repeatedKeys = new HashMap<>();

  DocumentObjects(
      ReadingRules rules, boolean isPatch, Document document, Consumer<ReadObject> out) {
    this.rules = rules;
    this.isPatch = isPatch;
    this.document = document;
    this.out = out;
  }

  void read(DocumentPlace top) {
    if (rules.findsRepeatedKeys()) {
      repeatedKeys.put(ValuePath.TOP, document.repeatedKeys());
    }
    read(document.value(), top, null);
  }

  private void read(
      @Nullable Object value, DocumentPlace place, @Nullable GroupVersionKind implied) {
    if (!(value instanceof Map<?, ?>)) {
      finish(place, null, new ArrayList<>(List.of(place.problem(ValuePath.TOP, NO_OBJECT))));
      return;
    }
    Map<String, @Nullable Object> map = Trees.object(value);
    if (implied != null && isBlank(map.get("apiVersion")) && isBlank(map.get("kind"))) {
      map = new LinkedHashMap<>(map);
      map.put("apiVersion", implied.apiVersion());
      map.put("kind", implied.kind());
      readObject(map, implied, place);
      return;
    }
    List<LocatedProblem> problems = new ArrayList<>();
    String apiVersion = requireText(map, "apiVersion", place, problems);
    String name = requireText(map, "kind", place, problems);
    if (apiVersion == null || name == null) {
      finish(place, null, problems);
      return;
    }
    GroupVersionKind kind = GroupVersionKind.of(apiVersion, name);
    if (isList(map, kind)) {
      readList(map, kind, place.titled(name));
    } else {
      readObject(map, kind, place);
    }
  }

  // kubectl takes whatever has items for a list, which would lose an object that has such a field.
  private boolean isList(Map<?, ?> map, GroupVersionKind kind) {
    if (kind.kind().equals(LIST) && kind.apiVersion().equals("v1")) {
      return true;
    }
    if (rules.kinds().classOf(kind).isPresent()) {
      return false;
    }
    if (itemsOf(kind).flatMap(rules.kinds()::classOf).isPresent()) {
      return true;
    }
    return map.containsKey(ITEMS) && (kind.kind().endsWith(LIST) || areObjects(map.get(ITEMS)));
  }

  /** What the items of a typed list are, when they do not say. */
  private static Optional<GroupVersionKind> itemsOf(GroupVersionKind list) {
    String name = list.kind();
    return name.endsWith(LIST) && !name.equals(LIST)
        ? Optional.of(
            GroupVersionKind.of(
                list.apiVersion(), name.substring(0, name.length() - LIST.length())))
        : Optional.empty();
  }

  private static boolean areObjects(@Nullable Object items) {
    return items instanceof List<?> list
        && !list.isEmpty()
        && list.stream()
            .allMatch(item -> item instanceof Map<?, ?> map && map.containsKey("apiVersion"));
  }

  private void readList(
      Map<String, @Nullable Object> list, GroupVersionKind kind, DocumentPlace place) {
    List<LocatedProblem> problems = new ArrayList<>();
    for (String key : list.keySet()) {
      if (rules.isStrict() && !LIST_FIELDS.contains(key)) {
        problems.add(
            place.problem(ValuePath.TOP.then(key), UnknownFields.describe(key, LIST_FIELDS)));
      }
    }
    if (list.get(ITEMS) != null && !(list.get(ITEMS) instanceof List<?>)) {
      problems.add(place.problem(ValuePath.TOP.then(ITEMS), "expected an array"));
    }
    List<?> items = Trees.array(list.get(ITEMS));
    handRepeatedKeysToItems(place.path(), items.size());
    finish(place, null, problems);
    for (int i = 0; i < items.size(); i++) {
      read(items.get(i), place.item(i), itemsOf(kind).orElse(null));
    }
  }

  private void handRepeatedKeysToItems(ValuePath list, int itemCount) {
    List<Document.RepeatedKey> all = repeatedKeys.remove(list);
    for (Document.RepeatedKey key : all == null ? List.<Document.RepeatedKey>of() : all) {
      List<Object> steps = stepsBelow(list, key.path());
      boolean isInAnItem =
          steps.size() > 2
              && steps.get(0).equals(ITEMS)
              && steps.get(1) instanceof Integer index
              && index < itemCount;
      repeatedKeys
          .computeIfAbsent(
              isInAnItem ? list.thenAll(steps.subList(0, 2)) : list, unused -> new ArrayList<>())
          .add(key);
    }
  }

  private static List<Object> stepsBelow(ValuePath outer, ValuePath inner) {
    return inner.steps().subList(outer.size(), inner.size());
  }

  private void readObject(
      Map<String, @Nullable Object> map, GroupVersionKind kind, DocumentPlace position) {
    String name =
        Trees.at(map, "metadata", "name") instanceof String text ? " \"" + text + "\"" : "";
    DocumentPlace place = position.titled(kind.kind() + name);
    Shape shape = Shape.of(rules.kinds().classOf(kind).orElse(GenericResource.class));
    // One problem for each value: one of a wrong type breaks its constraints too.
    Map<ValuePath, String> found = new LinkedHashMap<>();
    if (shape.schema().isGeneric()) {
      rules.kinds().judgeUnknown(kind, found::put);
    }
    if (rules.isStrict()) {
      UnknownFields.find(shape.cursor(), map, found::put);
    }
    if (isPatch) {
      found.keySet().removeIf(path -> path.last().toString().startsWith("$"));
    }
    K8sObject object =
        (K8sObject)
            TypeErrors.decode(
                shape,
                map,
                mismatch ->
                    found.put(
                        mismatch.path(),
                        mismatch.problem()
                            + (mismatch.needsQuotes() ? "; put the value in quotes" : "")));
    List<LocatedProblem> problems = new ArrayList<>();
    found.forEach((path, problem) -> problems.add(place.problem(path, problem)));
    if (rules.purpose() == ReadingRules.Purpose.LINT && !isPatch && !shape.schema().isGeneric()) {
      WritePipeline pipeline = new WritePipeline(shape);
      // A server asks for the name only of an object that it could decode.
      Verdict verdict = object == null ? pipeline.check(map) : pipeline.checkNamed(map);
      verdict.findings().stream()
          .filter(finding -> !found.containsKey(finding.path()))
          .forEach(finding -> problems.add(place.problem(finding.path(), finding.message())));
      if (verdict.findings().isEmpty() && !verdict.unchecked().isEmpty()) {
        problems.add(place.problem(verdict.unchecked().get(0).path(), verdict.whyUnchecked()));
      }
    }
    finish(place, object, problems);
  }

  /** A list that has no problem of its own leaves no document. */
  private void finish(
      DocumentPlace place, @Nullable K8sObject object, List<LocatedProblem> problems) {
    for (Document.RepeatedKey key : repeatedKeys.getOrDefault(place.path(), List.of())) {
      problems.add(
          place.problem(
              ValuePath.of(stepsBelow(place.path(), key.path())),
              key.line(),
              "the key is repeated, and its value on line " + key.earlierLine() + " is lost"));
    }
    if (object != null || !problems.isEmpty()) {
      out.accept(new ReadObject(place, object, problems, null));
    }
  }

  private static @Nullable String requireText(
      Map<String, @Nullable Object> map,
      String key,
      DocumentPlace place,
      List<LocatedProblem> problems) {
    Object value = map.get(key);
    if (value instanceof String text && !text.isEmpty()) {
      return text;
    }
    String misspelt = map.containsKey(key) ? null : Spelling.nearest(key, map.keySet());
    problems.add(
        misspelt != null
            ? place.problem(
                ValuePath.TOP.then(misspelt), UnknownFields.describe(misspelt, List.of(key)))
            : place.problem(
                ValuePath.TOP.then(key),
                isBlank(value) ? "every object needs this field" : "expected a string"));
    return null;
  }

  private static boolean isBlank(@Nullable Object value) {
    return value == null || value.equals("");
  }
}
