package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a server does with an object before it stores it, on plain values that need not fit their
 * class. No argument is modified.
 */
public final class Admission {
  private static final String STATUS = "status";

  private Admission() {}

  /** The object without the fields that a server drops, whose paths are passed on. */
  public static Map<String, @Nullable Object> prune(
      ObjectType type, Map<?, ?> object, Consumer<ValuePath> dropped) {
    List<ValuePath> paths = new ArrayList<>();
    UnknownFields.find(SchemaCursor.root(type), object, (path, problem) -> paths.add(path));
    Map<String, @Nullable Object> pruned =
        paths.isEmpty() ? Trees.object(object) : Trees.copyObject(object);
    for (ValuePath path : paths) {
      Trees.object(Objects.requireNonNull(path.parent()).find(pruned))
          .remove(path.last().toString());
      dropped.accept(path);
    }
    return pruned;
  }

  /** A copy with its defaults, and without the nulls that a server may not store. */
  public static Map<String, @Nullable Object> withDefaults(ObjectType type, Map<?, ?> object) {
    return Trees.object(new Defaulting().apply(SchemaCursor.root(type), object));
  }

  /** A copy that is pruned and has its defaults. */
  private static Map<String, @Nullable Object> stored(ObjectType type, Map<?, ?> object) {
    return withDefaults(type, prune(type, object, path -> {}));
  }

  /** Checks a new object. It may lack a name, and its status is checked with the rest. */
  public static Verdict check(ObjectType type, Map<?, ?> object) {
    return check(type, null, object);
  }

  /**
   * Checks a change, with transition rules and ratcheting. An object that leaves out a status which
   * has its own endpoint keeps the old one. For a write to that endpoint, pass the old object with
   * the new status.
   */
  public static Verdict checkUpdate(ObjectType type, Map<?, ?> before, Map<?, ?> after) {
    Map<String, @Nullable Object> whole = new LinkedHashMap<>(Trees.object(after));
    if (type.serving().hasStatusSubresource() && before.get(STATUS) != null) {
      whole.putIfAbsent(STATUS, before.get(STATUS));
    }
    return check(type, stored(type, before), whole);
  }

  private static Verdict check(
      ObjectType type, @Nullable Map<String, @Nullable Object> old, Map<?, ?> given) {
    SchemaCursor top = SchemaCursor.root(type);
    Checker.Mode mode = type.serving().builtIn() ? Checker.Mode.BUILT_IN : Checker.Mode.CUSTOM;
    List<ValuePath> dropped = new ArrayList<>();
    Map<String, @Nullable Object> object = withDefaults(type, prune(type, given, dropped::add));
    List<Finding> findings = new ArrayList<>();
    if (top.isResource()) {
      findings.addAll(MetadataRules.ofResource(type, object, old));
      MetadataRules.supplyName(object, old);
    }
    Checker checker = Checker.of(top, object, old, mode);
    findings.addAll(checker.findings());
    // One repeated item in the stored object makes a server overlook all of them.
    if (old != null
        && findings.stream().anyMatch(Admission::isRepeat)
        && Checker.of(top, old, null, mode).findings().stream().anyMatch(Admission::isRepeat)) {
      findings.removeIf(Admission::isRepeat);
    }
    Replicas.check(type.serving().scale(), object, findings::add);

    List<Finding> unchecked = new ArrayList<>(checker.patternsNotRun());
    boolean stopped = findings.stream().anyMatch(found -> found.reason().stopsRules());
    if (stopped) {
      checker
          .sites()
          .forEach(
              site -> site.place().rules().forEach(rule -> unchecked.add(site.unchecked(rule))));
    } else if (!checker.sites().isEmpty()) {
      Verdict rules = Installed.ENGINE.orElseGet(PlainRules::new).run(checker.sites());
      findings.addAll(rules.findings());
      unchecked.addAll(rules.unchecked());
    }
    if (!dropped.isEmpty()) {
      UnknownFields.findLost(
          top, given, (path, problem) -> findings.add(new Finding(path, problem)));
    }
    return new Verdict(
        findings.stream().distinct().toList(),
        List.copyOf(unchecked),
        stopped && top.reaches(place -> place.has(Facet.RULE)));
  }

  static boolean hasRuleEngine() {
    return Installed.ENGINE.isPresent();
  }

  private static boolean isRepeat(Finding finding) {
    return finding.reason() == Finding.Reason.DUPLICATE;
  }

  /** A class of its own, so that the JVM looks for the CEL engine only when a rule is first run. */
  private static final class Installed {
    static final Optional<RuleEngine> ENGINE =
        ServiceLoader.load(RuleEngine.class, RuleEngine.class.getClassLoader()).findFirst();
  }
}
