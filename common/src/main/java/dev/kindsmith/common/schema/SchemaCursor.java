package dev.kindsmith.common.schema;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a schema says about one place in a value, which may be nothing. Every walk over a schema
 * moves one of these. Each place in a table has one instance, so a cursor can key a cache; the
 * cursors of a recursive type form a cycle. Immutable and thread-safe.
 *
 * <p>{@link #child} sees what a server sees, which under {@code @FreeForm} is nothing. {@link
 * #declaredChild} sees what the Java class has.
 */
public final class SchemaCursor {
  /** Inside a field that the type does not have. */
  public static final SchemaCursor UNKNOWN = new SchemaCursor(null, null, false);

  /** Inside free-form JSON, where a null is data. */
  public static final SchemaCursor FREE_FORM = new SchemaCursor(null, null, false);

  private final @Nullable ValueType type;
  private final @Nullable ObjectType owner;
  private final boolean isTop;
  private final @Nullable SchemaCursor element;
  private final List<String> ownKeys;

  // Racy on purpose: these are immutable, and every thread computes an equal value.
  private @Nullable Linked linked;
  private @Nullable ValueFacts facts;
  private @Nullable List<CelRule> rules;
  private @Nullable Boolean mayHoldSecrets;

  private record Linked(@Nullable ObjectType declared, Facets facets, @Nullable SchemaCopy copy) {}

  private SchemaCursor(@Nullable ValueType type, @Nullable ObjectType owner, boolean isTop) {
    this(type, owner, isTop, List.of());
  }

  private SchemaCursor(
      @Nullable ValueType type, @Nullable ObjectType owner, boolean isTop, List<String> ownKeys) {
    this.ownKeys = ownKeys;
    this.type = type;
    this.owner = owner;
    this.isTop = isTop;
    this.element =
        type == null || type.element() == null
            ? null
            : new SchemaCursor(type.element(), owner, false, type.facets().all(Facet.LIST_KEY));
  }

  /** The top of an object of the type. */
  public static SchemaCursor root(ObjectType type) {
    return type.top();
  }

  /** A new cursor for a value in one of the owner's fields. */
  public static SchemaCursor of(ValueType type, ObjectType owner) {
    return new SchemaCursor(type, owner, false);
  }

  static SchemaCursor topOf(ObjectType type) {
    return new SchemaCursor(ValueType.struct(type.className()), type, true);
  }

  /** The place of a struct's field or a map's value. */
  public SchemaCursor child(String name) {
    SchemaCopy copy = linked().copy;
    if (copy != null && !copy.served().containsKey(name)) {
      return undescribed();
    }
    return has(Facet.FREE_FORM) ? FREE_FORM : declaredChild(name);
  }

  /** As {@link #child}, but also into the class of a {@code @FreeForm} field. */
  public SchemaCursor declaredChild(String name) {
    if (element != null && is(ValueKind.MAP)) {
      return element;
    }
    SchemaCursor field = declaredFields().get(name);
    return field != null ? field : undescribed();
  }

  /** The place of a list's items. */
  public SchemaCursor item() {
    return element != null && is(ValueKind.LIST) ? element : undescribed();
  }

  /** The place of a list's items or a map's values, or null for any other value. */
  public @Nullable SchemaCursor element() {
    return element;
  }

  /** The place one step of a path further in, as the Java class has it. */
  public SchemaCursor declaredAt(Object step) {
    return is(ValueKind.LIST) ? item() : declaredChild(step.toString());
  }

  /** The place at the end of some steps, as the Java class has it. */
  public SchemaCursor declaredAlong(List<?> steps) {
    SchemaCursor place = this;
    for (Object step : steps) {
      place = place.declaredAt(step);
    }
    return place;
  }

  private SchemaCursor undescribed() {
    // A generic resource may be a Pod, whose nulls mean nothing.
    boolean isGeneric =
        is(ValueKind.GENERIC_RESOURCE) || (isTop && requireOwner().schema().isGeneric());
    boolean isData = this == FREE_FORM || is(ValueKind.JSON) || has(Facet.PRESERVE_UNKNOWN);
    return isData && !isGeneric ? FREE_FORM : UNKNOWN;
  }

  /** A struct's fields by wire name, in order; none for any other value. */
  public Map<String, SchemaCursor> fields() {
    SchemaCopy copy = linked().copy;
    return copy != null ? copy.served() : has(Facet.FREE_FORM) ? Map.of() : declaredFields();
  }

  /** As {@link #fields}, but also of a {@code @FreeForm} field's class. */
  public Map<String, SchemaCursor> declaredFields() {
    SchemaCopy copy = linked().copy;
    if (copy != null) {
      return copy.declared();
    }
    ObjectType declared = declaredType();
    if (declared == null) {
      return Map.of();
    }
    return has(Facet.PARTIAL) ? declared.partialFieldCursors(ownKeys) : declared.fieldCursors();
  }

  /**
   * Whether a custom resource must have this field of the struct here. A CRD requires each list key
   * that has no default, even one that a built-in type leaves optional.
   */
  public boolean crdRequires(String field) {
    SchemaCursor child = child(field);
    return child.has(Facet.REQUIRED) || (ownKeys.contains(field) && !child.has(Facet.DEFAULT));
  }

  /** The struct that a server's schema describes here, or null. */
  public @Nullable ObjectType struct() {
    return is(ValueKind.STRUCT) && !has(Facet.FREE_FORM) ? declaredType() : null;
  }

  /** The class of the object here, or null if it has none or that is not known. */
  public @Nullable ObjectType declaredType() {
    return linked().declared;
  }

  /** The type in whose table this place is. The place must be {@link #isDescribed}. */
  public ObjectType requireOwner() {
    return Objects.requireNonNull(owner);
  }

  /**
   * The type as its table has it, without a struct's own facets. The place must be {@link
   * #isDescribed}.
   */
  public ValueType requireType() {
    return Objects.requireNonNull(type);
  }

  /** Whether the schema has this place, unlike {@link #UNKNOWN} and {@link #FREE_FORM}. */
  public boolean isDescribed() {
    return type != null;
  }

  /** The sort of value here, or null if the place is not described. */
  public @Nullable ValueKind kind() {
    return type == null ? null : type.kind();
  }

  /** Whether the value here is of this sort. */
  public boolean is(ValueKind kind) {
    return kind() == kind;
  }

  /** Whether this is the top of an object, and not a part of one. */
  public boolean isTop() {
    return isTop;
  }

  /** The facets in effect here: the field's, {@linkplain Facets#over over} those of its struct. */
  public Facets facets() {
    return linked().facets;
  }

  /** Whether the facet is in effect here. */
  public boolean has(Facet facet) {
    return facets().has(facet);
  }

  /** The facets that hold JSON, parsed. */
  public ValueFacts facts() {
    ValueFacts known = facts;
    if (known == null) {
      known = ValueFacts.of(kind(), facets());
      facts = known;
    }
    return known;
  }

  /** The CEL rules here: those in the table, and a struct's {@link RemovalGuard}s. */
  public List<CelRule> rules() {
    List<CelRule> known = rules;
    if (known == null) {
      known = withGuards(facts().rules());
      rules = known;
    }
    return known;
  }

  private List<CelRule> withGuards(List<CelRule> stated) {
    ObjectType struct = struct();
    if (struct == null || has(Facet.PARTIAL) || struct.serving().builtIn()) {
      return stated;
    }
    Map<String, CelRule> byText = new LinkedHashMap<>();
    RemovalGuard.of(this).forEach(guard -> byText.putIfAbsent(guard.rule(), guard));
    stated.forEach(rule -> byText.remove(rule.rule()));
    return byText.isEmpty()
        ? stated
        : Stream.concat(stated.stream(), byText.values().stream()).toList();
  }

  /** A server's default for the value here, or null. Do not modify it. */
  public @Nullable Object defaultValue() {
    return has(Facet.DEFAULT) ? facts().defaultValue() : null;
  }

  private Linked linked() {
    Linked known = linked;
    if (known == null) {
      known = link();
      linked = known;
    }
    return known;
  }

  private Linked link() {
    if (type == null) {
      return new Linked(null, Facets.NONE, null);
    } else if (!is(ValueKind.STRUCT) && !is(ValueKind.GENERIC_RESOURCE)) {
      return new Linked(null, type.facets(), null);
    }
    ObjectType declared = isTop ? owner : requireOwner().resolve(type);
    if (declared == null || type.has(Facet.FREE_FORM)) {
      return new Linked(declared, type.facets(), null);
    }
    Facets ofType = declared.schema().facets();
    boolean isCopy = (type.has(Facet.COPY) || type.has(Facet.LACKS)) && !type.has(Facet.PARTIAL);
    return new Linked(
        declared,
        type.facets().over(type.has(Facet.PARTIAL) ? Partials.ofPart(ofType) : ofType),
        isCopy ? SchemaCopy.of(declared, type.facets()) : null);
  }

  /** Whether a server takes whatever is inside the value here, and keeps it. */
  public boolean isFreeForm() {
    return this == FREE_FORM || is(ValueKind.JSON) || has(Facet.FREE_FORM);
  }

  /** Whether the object here may have fields that the schema does not list. */
  public boolean keepsUnknown() {
    return isFreeForm() || is(ValueKind.GENERIC_RESOURCE) || has(Facet.PRESERVE_UNKNOWN);
  }

  /** Whether a null here is a value, rather than another way to say that there is none. */
  public boolean keepsNull() {
    return this == FREE_FORM || has(Facet.NULLABLE);
  }

  /**
   * Whether the object here has an apiVersion, a kind and metadata that a server itself describes.
   */
  public boolean isResource() {
    return is(ValueKind.GENERIC_RESOURCE)
        || has(Facet.EMBEDDED_RESOURCE)
        || (isTop && (has(Facet.KIND) || requireOwner().schema().isGeneric()));
  }

  /**
   * Whether the field is the top object's own metadata, which is built in even for a custom kind.
   */
  public boolean isMetadata(String field) {
    return isTop && field.equals("metadata");
  }

  /** How an apply merges the list here. */
  public ListType listType() {
    return has(Facet.LIST_KEY)
        ? ListType.MAP
        : has(Facet.LIST_SET) ? ListType.SET : ListType.ATOMIC;
  }

  /** The fields by which an apply matches the items of the list here, if any. */
  public List<String> listKeys() {
    return facets().all(Facet.LIST_KEY);
  }

  /** The field by which a strategic merge patch matches items, or null if it goes by value. */
  public @Nullable String mergeKey() {
    String key = facets().get(Facet.MERGE_KEY);
    return key == null || key.isEmpty() ? null : key;
  }

  /** Whether an apply replaces the list, map or object here whole. */
  public boolean isAtomic() {
    return is(ValueKind.LIST) ? listType() == ListType.ATOMIC : has(Facet.ATOMIC);
  }

  /** What tells an item of the list here from the others: see {@link ItemIdentity#key}. */
  public @Nullable Object keyOf(@Nullable Object item) {
    return ItemIdentity.key(item, listKeys(), item());
  }

  /** Text that two items of the list here share just if they have the same {@link #keyOf key}. */
  public String identity(@Nullable Object item) {
    return ItemIdentity.text(item, listKeys(), item());
  }

  /** Whether this place, or any that its class reaches, passes the test. */
  public boolean reaches(Predicate<SchemaCursor> test) {
    Set<SchemaCursor> seen = new HashSet<>(Set.of(this));
    Deque<SchemaCursor> queue = new ArrayDeque<>(seen);
    while (!queue.isEmpty()) {
      SchemaCursor next = queue.remove();
      if (test.test(next)) {
        return true;
      }
      (next.element != null ? List.of(next.element) : next.declaredFields().values())
          .stream().filter(seen::add).forEach(queue::add);
    }
    return false;
  }

  /** Whether the value here can have a sensitive part. An object of any kind may be a Secret. */
  public boolean mayHoldSecrets() {
    Boolean known = mayHoldSecrets;
    if (known == null) {
      known = reaches(place -> place.has(Facet.SENSITIVE) || place.has(Facet.ANY_KIND));
      mayHoldSecrets = known;
    }
    return known;
  }
}
