package dev.kindsmith.internal.server;

import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.admit.MetadataRules;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.apply.ConfigCheck;
import dev.kindsmith.common.apply.MergeLayout;
import dev.kindsmith.common.builtin.BuiltInType;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.server.builtin.BuiltInRules;
import dev.kindsmith.internal.server.builtin.GoForm;
import dev.kindsmith.internal.store.Shape;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stages of a write to one type, in a server's order. {@code Validation}, {@code Defaults},
 * {@code ManagedFields}, the manifest reader, conversion and the fake call these, and have no rule
 * of their own. No stage changes its arguments.
 *
 * <p>Between {@link #decode} and {@link #prepareCreate} a server records who owns which field: see
 * {@link WriteScope#fieldManager}.
 */
public record WritePipeline(Shape shape) {

  /**
   * What a server makes of the object in a request: pruned, defaulted and respelt.
   *
   * @param unknown is told of each field that is dropped
   * @throws IllegalArgumentException if a value has the wrong type. In a custom resource only the
   *     metadata is refused here, and the rest when it is validated.
   */
  public Map<String, @Nullable Object> decode(Map<?, ?> sent, Consumer<ValuePath> unknown) {
    PlainDecoder.fromMap(
        shape, isBuiltIn() ? Trees.object(sent) : Trees.pick(sent, Set.of("metadata")));
    return stored(Admission.prune(shape, sent, unknown));
  }

  /** Why a server would refuse an apply's configuration before it merges it, if it would. */
  public List<String> applyProblems(Map<String, @Nullable Object> config) {
    List<String> problems = ApplyTypes.problems(config, shape.cursor());
    return problems.isEmpty()
        ? ConfigCheck.problems(config, MergeLayout.of(shape.cursor()))
        : problems;
  }

  /** As {@link #decode}, for the object that an apply has merged. */
  public Map<String, @Nullable Object> decodeApplied(Map<String, @Nullable Object> merged) {
    Map<String, @Nullable Object> object = decode(merged, unknown -> {});
    if (!isBuiltIn()) {
      AppliedNulls.mark(shape.cursor(), merged, object);
    }
    return object;
  }

  /** The object without the fields that its schema lacks. It may share parts with the argument. */
  public Map<String, @Nullable Object> prune(Map<?, ?> object) {
    return Admission.prune(shape, object, unknown -> {});
  }

  /** A copy that is pruned and has its defaults. A value of the wrong type stays as it is. */
  public Map<String, @Nullable Object> stored(Map<?, ?> given) {
    Map<String, @Nullable Object> object =
        isBuiltIn() ? GoForm.pruned(shape, given) : StoredForm.of(shape, prune(given));
    if (shape.schema().isResource()
        && Meta.get(object, "ownerReferences") instanceof List<?> owners) {
      Meta.set(object, "ownerReferences", new ArrayList<>(new LinkedHashSet<>(owners)));
    }
    return object;
  }

  /**
   * As {@link #stored}, with what a server changes in a new object, but for what it allocates. An
   * object that has a uid is not new.
   */
  public Map<String, @Nullable Object> created(Map<?, ?> given) {
    Map<String, @Nullable Object> object = stored(given);
    if (isBuiltIn() && Meta.get(object, "uid") == null) {
      BuiltInRules.prepareCreate(shape, object);
    }
    return object;
  }

  /** A new object without what only a server may write, which {@link #stamp} then adds. */
  public Map<String, @Nullable Object> prepareCreate(Map<String, @Nullable Object> proposed) {
    return Preparation.forCreate(shape, proposed);
  }

  /** A new object with what a server writes into it, wherever it does not have that yet. */
  public Map<String, @Nullable Object> stamp(Map<String, @Nullable Object> object, Instant now) {
    return Preparation.stamped(shape, object, now);
  }

  /** A changed object with its next generation, and with all that the write cannot change. */
  public Map<String, @Nullable Object> prepareUpdate(
      String subresource,
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> proposed) {
    return Preparation.forUpdate(shape, subresource, live, proposed);
  }

  /** Validates a new object, which need not have been decoded. It may lack a name. */
  public Verdict check(Map<?, ?> object) {
    return isBuiltIn()
        ? checkBuiltIn(null, created(object), object)
        : Admission.check(shape, object);
  }

  /** Validates a change: see {@link Admission#checkUpdate}. */
  public Verdict checkUpdate(Map<?, ?> before, Map<?, ?> after) {
    if (!isBuiltIn()) {
      return Admission.checkUpdate(shape, before, after);
    }
    Map<String, @Nullable Object> old = created(before);
    Map<String, @Nullable Object> object =
        Meta.get(old, "uid") == null ? created(after) : stored(after);
    BuiltInRules.prepareUpdate(shape, old, object);
    return checkBuiltIn(old, object, after);
  }

  /**
   * As {@link #check}, for an object that is sent as it is, and so must have a name or a prefix.
   */
  public Verdict checkNamed(Map<?, ?> object) {
    return check(object).with(missingName(object));
  }

  /** Validates only a new object's metadata, whose rules no server has ever been without. */
  public List<Finding> checkMetadata(Map<?, ?> object) {
    return Stream.concat(
            MetadataRules.ofResource(shape, object, null).stream(), missingName(object).stream())
        .toList();
  }

  private static List<Finding> missingName(Map<?, ?> object) {
    return (Meta.text(object, "name") + Meta.text(object, "generateName")).isEmpty()
        ? List.of(
            new Finding(
                ValuePath.parse("metadata.name"),
                Reason.REQUIRED,
                "is required, unless there is a generateName"))
        : List.of();
  }

  private Verdict checkBuiltIn(
      @Nullable Map<String, @Nullable Object> old,
      Map<String, @Nullable Object> object,
      Map<?, ?> given) {
    List<Finding> findings = BuiltInRules.check(shape, old, object);
    if (old != null && !findings.isEmpty()) {
      // A server that has stored such a value is older than the rule, or lets it stay.
      Set<Finding> inOld = new HashSet<>(BuiltInRules.check(shape, null, old));
      findings.removeIf(
          found ->
              inOld.contains(found)
                  && Canonical.same(found.path().find(old), found.path().find(object)));
    }
    Verdict others;
    if (!BuiltInType.hasUpstreamSchema(shape)) {
      others =
          old == null ? Admission.check(shape, given) : Admission.checkUpdate(shape, old, given);
    } else {
      others =
          new Verdict(
              shape.schema().isResource()
                  ? MetadataRules.ofResource(shape, object, old)
                  : List.of(),
              List.of(),
              false);
    }
    return others.with(findings);
  }

  private boolean isBuiltIn() {
    return shape.serving().builtIn();
  }
}
