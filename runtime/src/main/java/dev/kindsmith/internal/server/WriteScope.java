package dev.kindsmith.internal.server;

import dev.kindsmith.common.apply.FieldManager;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.apply.KindVersions;
import dev.kindsmith.common.builtin.BuiltInKind;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.GoForm;
import dev.kindsmith.internal.store.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a write can change. Where a kind has a status subresource, a server ignores whatever is sent
 * to the wrong side of it.
 *
 * @param subresource empty for the object itself
 */
public record WriteScope(Shape shape, boolean hasStatus, String subresource) {
  static final String STATUS = "status";

  /** The scope of a write to a server whose schema is the class's own. */
  public static WriteScope of(Shape shape, String subresource) {
    return new WriteScope(shape, shape.serving().hasStatusSubresource(), subresource);
  }

  /** The keeper of managedFields for such writes. */
  public FieldManager fieldManager(KindVersions versions) {
    return new FieldManager(versions, blank(), subresource, ignored());
  }

  /**
   * The written object with all that the write cannot change put back. It shares parts with both.
   *
   * @param live null if the object is being created
   */
  public Map<String, @Nullable Object> confine(
      @Nullable Map<String, @Nullable Object> live, Map<String, @Nullable Object> written) {
    Map<String, @Nullable Object> before = live == null ? blank() : live;
    if (!subresource.equals(STATUS)) {
      return hasStatus ? with(written, STATUS, before) : written;
    }
    Map<String, @Nullable Object> confined = with(before, STATUS, written);
    // Most built-in kinds let a write of the status change their metadata too.
    Map<String, @Nullable Object> sent = Trees.object(written.get("metadata"));
    Map<String, @Nullable Object> old = Trees.object(before.get("metadata"));
    Map<String, @Nullable Object> metadata =
        shape.serving().builtIn() ? sent : with(old, "managedFields", sent);
    for (String kept : BuiltInKind.of(shape).metadataKeptByStatus()) {
      metadata = with(metadata, kept, old);
    }
    confined.put("metadata", metadata);
    return confined;
  }

  private FieldSet ignored() {
    if (subresource.equals(STATUS)) {
      return BuiltInKind.of(shape).metadataKeptByStatus().stream()
          .map(kept -> FieldSet.ofPath(List.of("metadata", kept)))
          .reduce(FieldSet.of("spec"), FieldSet::union);
    }
    return hasStatus ? FieldSet.of(STATUS) : FieldSet.EMPTY;
  }

  /** Go's zero value of a built-in kind already has structs, such as an empty spec and status. */
  private Map<String, @Nullable Object> blank() {
    Map<String, @Nullable Object> blank = Trees.objectOf("apiVersion", shape.schema().apiVersion());
    blank.put("kind", shape.schema().facets().get(Facet.KIND));
    if (shape.serving().builtIn()) {
      GoForm.zero(shape).forEach(blank::putIfAbsent);
    }
    return blank;
  }

  /** A shallow copy in which one field is the source's, or is absent as it is there. */
  private static Map<String, @Nullable Object> with(
      Map<String, @Nullable Object> object, String field, Map<String, @Nullable Object> source) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>(object);
    copy.remove(field);
    copy.putAll(Trees.pick(source, Set.of(field)));
    return copy;
  }
}
