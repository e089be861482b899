package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns a field's markers and constraints into facets. Whether they suit its type is judged later.
 */
public final class FieldMarkers {
  /** The annotations that {@code @Items} also holds, each in a member of the same name. */
  private static final List<String> IN_ITEMS =
      List.of("minimum", "maximum", "multipleOf", "size", "pattern", "format", "allowed", "rules");

  private static final int LARGEST_EXPONENT = 300;

  private final Accessor accessor;
  private final List<Marks> sites;

  private FieldMarkers(Accessor accessor, List<Marks> sites) {
    this.accessor = accessor;
    this.sites = sites;
  }

  /** The field's type with all that its sites say, each facet on the level that it is about. */
  public static ValueType mark(ValueType bare, Accessor accessor, List<Marks> sites)
      throws Refusal {
    long depth = Stream.iterate(bare, Objects::nonNull, ValueType::element).count() - 1;
    FieldMarkers reader = new FieldMarkers(accessor, sites);
    for (Marks site : sites) {
      for (AnnotationView items : site.all("Items")) {
        if (depthOf(items) < 1 || depthOf(items) > depth) {
          throw reader.refusal(ConstraintMessage.ITEMS_DEPTH, depthOf(items), accessor.name());
        }
      }
    }
    return reader.mark(bare, 0);
  }

  private static int depthOf(AnnotationView items) {
    return items.value("depth", Integer.class).orElse(1);
  }

  private ValueType mark(ValueType type, int level) throws Refusal {
    FacetCollector collector =
        new FacetCollector(
            (level == 0 ? "" : "An item of ") + accessor.name() + "()", accessor.origin());
    boolean isNeverEmpty = false;
    List<String> impliedPatterns = new ArrayList<>();
    for (Marks site : sites) {
      List<AnnotationView> annotations = annotationsAt(site, level);
      for (AnnotationView annotation : annotations) {
        add(annotation, type, collector, site.source());
        isNeverEmpty |= annotation.is("NotEmpty") || annotation.is("NotBlank");
        if (annotation.is("NotBlank")) {
          impliedPatterns.add("\\S");
        } else if (annotation.is("Nullable") && level > 0) {
          collector.flag(Facet.NULLABLE);
        }
      }
      collector.rules(annotations, site.source());
      if (level == 0) {
        collector.set("@ListKeys, @ListSet or @Atomic", merging(site), site.source());
      }
      if (type.element() == null) {
        markObject(site, "PreserveUnknownFields", Facet.PRESERVE_UNKNOWN, type, collector);
        markObject(site, "FreeForm", Facet.FREE_FORM, type, collector);
      }
    }
    JavaForm form = JavaForm.of(type);
    Optional.ofNullable(form).map(ReadableText::pattern).ifPresent(impliedPatterns::add);
    ValueType marked = type.with(collector.result(isNeverEmpty, impliedPatterns));
    return type.element() == null ? marked : marked.withElement(mark(type.element(), level + 1));
  }

  /**
   * The annotations for one level: those written there, and those of an {@code @Items} of that
   * depth.
   */
  private static List<AnnotationView> annotationsAt(Marks site, int level) {
    List<AnnotationView> found =
        new ArrayList<>(level < site.levels().size() ? site.levels().get(level) : List.of());
    for (AnnotationView items : site.all("Items")) {
      if (depthOf(items) == level) {
        IN_ITEMS.forEach(member -> found.addAll(items.annotations(member)));
        if (items.value("allowNull", Boolean.class).orElse(false)) {
          found.add(AnnotationView.ours("AllowNull", Map.of()));
        }
      }
    }
    return found;
  }

  private void add(AnnotationView use, ValueType type, FacetCollector collector, String source)
      throws Refusal {
    String setting = "@" + use.simpleName();
    switch (use.simpleName()) {
      case "ReadOnly" -> collector.flag(Facet.READ_ONLY);
      case "Sensitive" -> collector.flag(Facet.SENSITIVE);
      case "RetainKeys" -> collector.flag(Facet.RETAIN_KEYS);
      case "AllowNull" -> collector.flag(Facet.NULLABLE);
      case "Minimum" ->
          collector.set(setting, bound(use, Facet.MINIMUM, Facet.EXCLUSIVE_MINIMUM), source);
      case "Maximum" ->
          collector.set(setting, bound(use, Facet.MAXIMUM, Facet.EXCLUSIVE_MAXIMUM), source);
      case "MultipleOf" ->
          collector.set(
              setting, Facets.NONE.with(Facet.MULTIPLE_OF, whole(use).orElse("1")), source);
      case "Size" -> collector.size(use, source);
      case "Pattern" -> collector.pattern(use.string("value"), source);
      case "Format" -> collector.set(setting, format(use.string("value"), type), source);
      case "Allowed" ->
          collector.set(setting, allowed(use.list("value", String.class), type), source);
      case "Default" ->
          collector.set(
              setting,
              Facets.NONE.with(Facet.DEFAULT, json("Default", use.string("value"), type)),
              source);
      default -> {}
    }
    if (JavaForm.of(type) == JavaForm.BYTE_ARRAY
        && use.is("Size")
        && use.values().containsKey(ForeignConstraints.COUNTS_BYTES)) {
      throw refusal(ConstraintMessage.SIZE_OF_BYTES, accessor.name());
    }
  }

  private static Facets merging(Marks site) {
    Facets facets = site.has("Atomic") ? Facets.NONE.with(Facet.ATOMIC) : Facets.NONE;
    if (site.has("ListSet")) {
      facets = facets.with(Facet.LIST_SET).with(Facet.MERGE);
    }
    for (AnnotationView listKeys : site.all("ListKeys")) {
      List<String> keys = listKeys.list("value", String.class);
      facets =
          facets
              .with(Facet.MERGE)
              .with(Facet.LIST_KEY, keys)
              .with(Facet.MERGE_KEY, keys.isEmpty() ? "" : keys.get(0));
    }
    return facets;
  }

  /**
   * {@code @PreserveUnknownFields} and {@code @FreeForm} are written on the field, but are about
   * the objects that it holds at any depth.
   */
  private void markObject(
      Marks site, String annotation, Facet flag, ValueType leaf, FacetCollector collector)
      throws Refusal {
    if (site.has(annotation)) {
      if (leaf.kind() != ValueKind.STRUCT) {
        throw refusal(ConstraintMessage.NO_OBJECT, annotation, accessor.name());
      }
      collector.flag(flag);
    }
  }

  private Facets bound(AnnotationView bound, Facet facet, Facet exclusive) throws Refusal {
    Optional<String> whole = whole(bound);
    Optional<String> number = whole.or(() -> decimal(bound.string("decimal")));
    if (number.isEmpty() || (whole.isPresent() && !bound.string("decimal").isEmpty())) {
      throw refusal(ConstraintMessage.BOUND, bound.simpleName(), accessor.name());
    }
    Facets facets = Facets.NONE.with(facet, number.get());
    return bound.value("exclusive", Boolean.class).orElse(false) ? facets.with(exclusive) : facets;
  }

  /** A type with a format of its own takes only a narrower one, as uuid4 is than uuid. */
  private Facets format(String format, ValueType type) throws Refusal {
    String own = type.facets().get(Facet.FORMAT);
    if (own != null && !format.matches(own + "\\d?")) {
      throw refusal(ConstraintMessage.OTHER_FORMAT, accessor.name(), own);
    }
    return Facets.NONE.with(Facet.FORMAT, format);
  }

  private Facets allowed(List<String> values, ValueType type) throws Refusal {
    if (type.kind() == ValueKind.ENUM || values.isEmpty()) {
      throw refusal(
          values.isEmpty() ? ConstraintMessage.NO_VALUES : ConstraintMessage.ALLOWED_ON_ENUM,
          accessor.name());
    }
    Set<String> texts = new LinkedHashSet<>();
    for (String value : values) {
      // A list or an object is refused later, with better words than that it is not JSON.
      texts.add(
          type.kind() == ValueKind.STRING || !type.kind().isScalar()
              ? value
              : json("Allowed", value, type));
    }
    return Facets.NONE.with(Facet.ENUM, List.copyOf(texts));
  }

  /** The JSON for a value in an annotation, where text may lack its quotes. */
  private String json(String annotation, String text, ValueType type) throws Refusal {
    boolean isText =
        switch (type.kind()) {
          case INT, LONG, DOUBLE, BOOLEAN -> false;
          case INT_OR_STRING, QUANTITY -> !text.matches("-?(0|[1-9][0-9]*)");
          default -> type.kind().isScalar();
        };
    if (isText && !text.startsWith("\"") && !text.equals("null")) {
      List<String> wireTexts = type.facets().all(Facet.ENUM);
      int constant =
          wireTexts.contains(text) ? -1 : type.facets().all(Facet.ENUM_CONSTANT).indexOf(text);
      return JsonText.write(constant < 0 ? text : wireTexts.get(constant));
    }
    try {
      return JsonText.write(JsonText.read(text));
    } catch (YamlException e) {
      throw refusal(ConstraintMessage.NOT_JSON, annotation, accessor.name(), JsonText.write(text));
    }
  }

  private static Optional<String> whole(AnnotationView annotation) {
    return annotation.value("value", Number.class).map(Number::toString);
  }

  private static Optional<String> decimal(String text) {
    try {
      return Optional.of(new BigDecimal(text).stripTrailingZeros())
          .filter(number -> Math.abs((long) number.scale()) <= LARGEST_EXPONENT)
          .map(BigDecimal::toPlainString);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  private Refusal refusal(Message message, Object... arguments) {
    return new Refusal(message.at(accessor.origin(), arguments));
  }
}
