package dev.kindsmith.common.admit;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One walk over a plain value, which collects every broken constraint and the values with rules.
 */
public final class Checker {
  /** Whose rules apply. */
  enum Mode {
    /** An object of a class that was declared for a built-in kind, whose lists may repeat a key. */
    BUILT_IN,
    /** An object behind a CRD. */
    CUSTOM,
    /** A default in a CRD, which is checked as written and may hold no unknown field. */
    DEFAULT
  }

  /** A value and the one that it replaces. */
  private static final class Pair {
    private final SchemaCursor place;
    private final Object value;
    private final Object old;
    private @Nullable Boolean unchanged;

    Pair(SchemaCursor place, Object value, Object old) {
      this.place = place;
      this.value = value;
      this.old = old;
    }

    boolean isUnchanged() {
      if (unchanged == null) {
        unchanged = UpdateEquality.forRatcheting(place, value, old);
      }
      return unchanged;
    }
  }

  private final Mode mode;
  private final List<Finding> findings = new ArrayList<>();

  /** The findings that an update is refused for even if it leaves the value alone. */
  private final Set<Finding> unforgiven = new HashSet<>();

  private final List<Finding> patternsNotRun = new ArrayList<>();
  private final List<RuleSite> sites = new ArrayList<>();

  // These are fields, and not arguments, to keep the frames of a deep walk small.
  private @Nullable Pair nearestMatched;
  private boolean inSensitive;
  private int collectionsEntered;

  private Checker(Mode mode) {
    this.mode = mode;
  }

  static Checker of(SchemaCursor place, @Nullable Object value, @Nullable Object old, Mode mode) {
    Checker checker = new Checker(mode);
    checker.check(place, value, old, ValuePath.TOP);
    return checker;
  }

  /** Checks a default, or another value that stands in a schema. */
  public static Checker ofDefault(SchemaCursor place, @Nullable Object value) {
    return of(place, value, null, Mode.DEFAULT);
  }

  /**
   * Checks a default as a server also does: as an update that changes nothing, and forgives
   * nothing.
   */
  public static List<RuleSite> sitesOfKeptDefault(SchemaCursor place, Object value) {
    return of(place, value, value, Mode.DEFAULT).sites;
  }

  /** The broken constraints, in the order of the fields. */
  public List<Finding> findings() {
    return findings.stream().distinct().toList();
  }

  /** The values that have rules, each before those inside it. */
  public List<RuleSite> sites() {
    return sites;
  }

  /** The patterns that only a newer RE2 can run, each written as a rule. */
  List<Finding> patternsNotRun() {
    return patternsNotRun;
  }

  private void check(
      SchemaCursor place, @Nullable Object value, @Nullable Object old, ValuePath path) {
    int foundBefore = findings.size();
    Pair outer = nearestMatched;
    boolean wasSensitive = inSensitive;
    if (old != null && value != null && mode != Mode.DEFAULT) {
      nearestMatched = new Pair(place, value, old);
    }
    inSensitive |= place.has(Facet.SENSITIVE);
    if (checkValue(place, value, old, path)) {
      collectionsEntered += place.element() == null ? 0 : 1;
      if (place.is(ValueKind.LIST)) {
        checkItems(place, Trees.array(value), old, path);
      } else if (value instanceof Map<?, ?>) {
        checkEntries(place, Trees.object(value), old, path);
      }
      collectionsEntered -= place.element() == null ? 0 : 1;
    }
    if (findings.size() > foundBefore
        && old != null
        && nearestMatched != null
        && value != null
        && nearestMatched.isUnchanged()) {
      findings.subList(foundBefore, findings.size()).retainAll(unforgiven);
    }
    nearestMatched = outer;
    inSensitive = wasSensitive;
  }

  /** Checks the value itself, and says whether to look inside it. */
  private boolean checkValue(
      SchemaCursor place, @Nullable Object value, @Nullable Object old, ValuePath path) {
    Finding mismatch = KindRules.check(place, value, mode == Mode.BUILT_IN, path);
    if (mismatch != null) {
      findings.add(mismatch);
    }
    // A server refuses null where there is an enum, even if the field is nullable.
    if (mismatch == null
        && place.has(Facet.ENUM)
        && (value == null || !place.facts().allowedTexts().contains(Canonical.text(value)))) {
      findings.add(
          new Finding(
              path,
              Reason.NOT_SUPPORTED,
              "must be one of " + JsonText.write(place.facts().allowedValues())));
    }
    if (value == null || mismatch != null) {
      return false;
    }
    checkFacets(place, value, path);
    if (!place.rules().isEmpty()) {
      Pair matched = nearestMatched;
      sites.add(
          new RuleSite(
              place,
              path,
              value,
              old,
              inSensitive,
              () -> matched != null && matched.isUnchanged()));
    }
    return true;
  }

  private void checkFacets(SchemaCursor place, Object value, ValuePath path) {
    EnumKeys keys = collectionsEntered > 0 ? null : EnumKeys.at(place);
    if (keys != null && !keys.texts().containsAll(Trees.object(value).keySet())) {
      findings.add(new Finding(path, keys.message()));
    }
    if (place.has(Facet.UNION)) {
      String message =
          new OneOf(OneOf.Bound.EXACTLY, List.copyOf(place.fields().keySet())).message();
      ValueRules.checkSize(
          place.facets(),
          value,
          path,
          found -> findings.add(new Finding(path, found.reason(), message)));
    } else if (!place.is(ValueKind.JSON)
        || !(value instanceof String || value instanceof List<?>)) {
      // Free-form JSON has sizes for an object's entries alone.
      ValueRules.checkSize(place.facets(), value, path, findings::add);
    }
    ValueRules.check(place.facets(), value, path, findings::add);
    if (place.has(Facet.COMBINATORS)) {
      Combinators.check(place.facts().combinators(), value, path, findings::add);
    }
    for (String json : place.facets().all(Facet.TYPELESS)) {
      Combinators.checkSchema(JsonText.read(json), value, path, findings::add);
    }
    for (String pattern : place.facets().all(Facet.PATTERN)) {
      if (!Re2.canRun(pattern)) {
        patternsNotRun.add(new Finding(path, "self.matches(" + JsonText.write(pattern) + ")"));
      }
    }
  }

  private void checkItems(SchemaCursor list, List<?> items, @Nullable Object old, ValuePath path) {
    boolean unique = mode != Mode.BUILT_IN && list.listType() != ListType.ATOMIC;
    Map<String, @Nullable Object> oldItems =
        old != null && list.listType() == ListType.MAP
            ? UpdateEquality.byIdentity(list, Trees.array(old))
            : Map.of();
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      String identity = unique || !oldItems.isEmpty() ? list.identity(items.get(i)) : "";
      check(list.item(), items.get(i), oldItems.get(identity), path.then(i));
      Integer first = unique ? seen.putIfAbsent(identity, i) : null;
      if (first != null) {
        List<String> keys = list.listKeys();
        String repeats =
            keys.isEmpty() ? "repeats" : "has the same " + String.join(" and ", keys) + " as";
        addUnforgiven(new Finding(path.then(i), Reason.DUPLICATE, repeats + " item " + first));
      }
    }
  }

  private void checkEntries(
      SchemaCursor place, Map<String, @Nullable Object> map, @Nullable Object old, ValuePath path) {
    if (place.isResource() && !place.isTop()) {
      MetadataRules.ofEmbedded(map, path, this::addUnforgiven);
    }
    Map<?, ?> oldMap = old instanceof Map<?, ?> given ? given : Map.of();
    for (String key :
        place.is(ValueKind.MAP)
            ? map.keySet()
            : place.struct() == null ? Set.<String>of() : place.fields().keySet()) {
      SchemaCursor child = place.child(key);
      if (place.isResource() && key.equals("metadata")) {
        checkOwnMetadata(child, map.get(key), oldMap.get(key), path.then(key));
      } else if (map.containsKey(key)) {
        check(child, map.get(key), oldMap.get(key), path.then(key));
      } else if ((mode == Mode.BUILT_IN ? child.has(Facet.REQUIRED) : place.crdRequires(key))
          && !(place.isResource() && isTypeField(key))) {
        findings.add(new Finding(path.then(key), Reason.REQUIRED, "is required"));
      }
    }
    if (mode == Mode.DEFAULT && place.struct() != null && !place.keepsUnknown()) {
      map.keySet().stream()
          .filter(key -> !place.fields().containsKey(key))
          .forEach(key -> findings.add(new Finding(path.then(key), "is not a field")));
    }
  }

  private static boolean isTypeField(String key) {
    return key.equals("apiVersion") || key.equals("kind");
  }

  /** A schema may restrict only the name of a resource, and an update keeps that. */
  private void checkOwnMetadata(
      SchemaCursor place, @Nullable Object metadata, @Nullable Object old, ValuePath path) {
    if (old == null) {
      checkFacets(place, Trees.object(metadata), path);
    }
  }

  private void addUnforgiven(Finding finding) {
    findings.add(finding);
    unforgiven.add(finding);
  }
}
