package dev.kindsmith.processor.check;

import dev.kindsmith.common.admit.Checker;
import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.admit.Re2;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.crd.CrdMessage;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.JsonPathTarget;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that the constraints on one value suit its type and leave some value allowed. */
final class ConstraintChecker {
  /** A server holds bounds as doubles, which are exact up to here. */
  private static final BigDecimal LARGEST_EXACT = BigDecimal.valueOf(1L << 53);

  private static final List<String> REASONS =
      List.of(
          "FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate");

  private record Use(Facet facet, String annotation, String suits, Predicate<ValueKind> fits) {}

  private static final Set<ValueKind> NUMBERS =
      EnumSet.of(ValueKind.INT, ValueKind.LONG, ValueKind.DOUBLE, ValueKind.INT_OR_STRING);
  private static final Set<ValueKind> TEXTS = EnumSet.of(ValueKind.STRING, ValueKind.INT_OR_STRING);
  private static final Set<ValueKind> SIZED =
      EnumSet.of(
          ValueKind.STRING,
          ValueKind.INT_OR_STRING,
          ValueKind.QUANTITY,
          ValueKind.BYTES,
          ValueKind.LIST,
          ValueKind.MAP,
          ValueKind.STRUCT);
  private static final String SIZED_WORDS = "text, lists, maps and objects";
  private static final List<Use> USES =
      List.of(
          new Use(Facet.MINIMUM, "Minimum", "numbers", NUMBERS::contains),
          new Use(Facet.MAXIMUM, "Maximum", "numbers", NUMBERS::contains),
          new Use(Facet.MULTIPLE_OF, "MultipleOf", "numbers", NUMBERS::contains),
          new Use(Facet.MIN_SIZE, "Size", SIZED_WORDS, SIZED::contains),
          new Use(Facet.MAX_SIZE, "Size", SIZED_WORDS, SIZED::contains),
          new Use(Facet.PATTERN, "Pattern", "a String or an IntOrString", TEXTS::contains),
          new Use(Facet.FORMAT, "Format", "a String", ValueKind.STRING::equals),
          new Use(Facet.ENUM, "Allowed", "text and numbers", ValueKind::isScalar));

  private final CatalogType owner;
  private final ValueType type;
  private final Facets facets;
  private final String name;
  private final Origin origin;

  private ConstraintChecker(CatalogType owner, ValueType type, String name, Origin origin) {
    this.owner = owner;
    this.type = type;
    this.facets = type.facets();
    this.name = name;
    this.origin = origin;
  }

  /** The first problem with what is written on the type itself. */
  static Optional<Problem> checkType(CatalogType type, Origin origin) {
    Facets facets = type.schema().facets();
    String name = type.names().stem();
    if (!type.schema().isResource()
        && (facets.has(Facet.CRD_VERSION) || facets.has(Facet.PRINTER_COLUMN))) {
      String annotation = facets.has(Facet.CRD_VERSION) ? "@CrdVersion" : "@PrinterColumn";
      return Optional.of(CrdMessage.NOT_A_RESOURCE.at(origin, annotation, name));
    }
    return new ConstraintChecker(
            type, ValueType.struct(type.names().id()).with(facets), name, origin)
        .check();
  }

  /** The first problem with a field's constraints, or with those of its items. */
  static Optional<Problem> checkField(CatalogType owner, FieldSchema field, Origin origin) {
    return new ConstraintChecker(owner, field.type(), field.javaName() + "()", origin).check();
  }

  // The items come first, because a default is checked against their constraints too.
  private Optional<Problem> check() {
    return Optional.ofNullable(type.element())
        .flatMap(items -> new ConstraintChecker(owner, items, "an item of " + name, origin).check())
        .or(this::uses)
        .or(() -> bound(Facet.MINIMUM, "@Minimum"))
        .or(() -> bound(Facet.MAXIMUM, "@Maximum"))
        .or(this::range)
        .or(this::size)
        .or(this::text)
        .or(this::allowed)
        .or(this::fallback)
        .or(
            () ->
                facets.all(Facet.RULE).stream()
                    .flatMap(rule -> rule(Settings.parse(rule)).stream())
                    .findFirst());
  }

  private Optional<Problem> uses() {
    for (Use use : USES) {
      if (type.has(use.facet()) && !use.fits().test(type.kind())) {
        String advice = "Remove it, or change the type.";
        if (type.element() != null && use.fits().test(type.leaf().kind())) {
          advice = "To constrain the items, put it on the type argument, or inside @Items.";
        } else if (type.kind() == ValueKind.QUANTITY) {
          advice = "Constrain a quantity with a @Rule.";
        }
        return problem(CrdMessage.CONSTRAINT_TYPE, use.annotation(), use.suits(), name, advice);
      }
    }
    return Optional.empty();
  }

  private Optional<Problem> bound(Facet facet, String annotation) {
    BigDecimal bound = number(facet);
    if (bound == null || type.kind() == ValueKind.DOUBLE) {
      return Optional.empty();
    } else if (bound.scale() > 0) {
      return invalid(annotation, "the bound of an integer must be whole");
    } else if (type.kind() == ValueKind.INT && bound.toBigInteger().bitLength() >= Integer.SIZE) {
      return invalid(annotation, "the bound is beyond the range of an int");
    }
    return bound.abs().compareTo(LARGEST_EXACT) > 0
        ? invalid(annotation, "a server rounds a bound beyond " + LARGEST_EXACT)
        : Optional.empty();
  }

  private Optional<Problem> range() {
    BigDecimal step = number(Facet.MULTIPLE_OF);
    if (step != null && step.signum() <= 0) {
      return invalid("@MultipleOf", "the step must be above 0");
    }
    BigDecimal min = number(Facet.MINIMUM);
    BigDecimal max = number(Facet.MAXIMUM);
    if (min == null || max == null) {
      return Optional.empty();
    }
    long excluded =
        Stream.of(Facet.EXCLUSIVE_MINIMUM, Facet.EXCLUSIVE_MAXIMUM).filter(type::has).count();
    boolean empty =
        type.kind() == ValueKind.DOUBLE
            ? max.compareTo(min) < Math.min(excluded, 1)
            : max.subtract(min).compareTo(BigDecimal.valueOf(excluded)) < 0;
    return empty
        ? problem(CrdMessage.EMPTY_RANGE, name, "minimum", min, "maximum", max)
        : Optional.empty();
  }

  private Optional<Problem> size() {
    BigDecimal min = Objects.requireNonNullElse(number(Facet.MIN_SIZE), BigDecimal.ZERO);
    BigDecimal max = Objects.requireNonNullElse(number(Facet.MAX_SIZE), min);
    if (min.signum() < 0 || max.signum() < 0) {
      return invalid("@Size", "a size cannot be negative");
    }
    return min.compareTo(max) > 0
        ? problem(CrdMessage.EMPTY_RANGE, name, "minimum size", min, "maximum size", max)
        : Optional.empty();
  }

  private Optional<Problem> text() {
    String format = facets.get(Facet.FORMAT);
    if (format != null && !Formats.names().contains(format)) {
      return invalid(
          "@Format",
          "a server ignores \"" + format + "\"; it checks " + String.join(", ", Formats.names()));
    }
    return Stream.concat(
            facets.all(Facet.PATTERN).stream(),
            Trees.array(place().facts().combinators().get("allOf")).stream()
                .map(branch -> Trees.text(branch, "pattern")))
        .flatMap(pattern -> Stream.ofNullable(Re2.problemWith(pattern)))
        .findFirst()
        .flatMap(why -> problem(CrdMessage.PATTERN, name, why));
  }

  private Optional<Problem> allowed() {
    if (type.has(Facet.ENUM) && type.has(Facet.NULLABLE)) {
      return invalid("@AllowNull", "a server refuses null wherever the values are listed");
    }
    for (Object value : place().facts().allowedValues()) {
      Optional<String> broken = broken(value);
      if (broken.isPresent()) {
        return invalid("The value " + JsonText.write(value), broken.get());
      }
    }
    return Optional.empty();
  }

  private Optional<Problem> fallback() {
    String json = facets.get(Facet.DEFAULT);
    if ("null".equals(json)) {
      return invalid("@Default", "a server takes null for no default");
    }
    return json == null
        ? Optional.empty()
        : broken(JsonText.read(json)).flatMap(why -> problem(CrdMessage.DEFAULT, name, why));
  }

  private Optional<String> broken(@Nullable Object value) {
    String all =
        Checker.ofDefault(place(), value).findings().stream()
            .map(found -> (found.path().isEmpty() ? "it" : found.path()) + " " + found.message())
            .collect(Collectors.joining("; "));
    return all.isEmpty() ? Optional.empty() : Optional.of(all);
  }

  private Optional<Problem> rule(Settings rule) {
    String expression = rule.text("rule");
    JsonPathTarget path = JsonPathTarget.of(place(), rule.text("fieldPath"));
    String why = null;
    if (expression.isEmpty()) {
      why = "it is empty";
    } else if (rule.text("message").lines().count() > 1) {
      why = "its message must be one line";
    } else if (expression.lines().count() > 1 && !rule.has("message")) {
      why = "a rule of several lines needs a message";
    } else if (rule.has("reason") && !REASONS.contains(rule.text("reason"))) {
      why = "its reason must be one of " + String.join(", ", REASONS);
    } else if (rule.has("optionalOldSelf") && !expression.contains("oldSelf")) {
      why = "optionalOldSelf needs a rule that uses oldSelf";
    } else if (path.problem() != null || !path.simple()) {
      why =
          "in its fieldPath, "
              + Objects.requireNonNullElse(path.problem(), "only names may appear");
    }
    return why == null ? Optional.empty() : problem(CrdMessage.RULE, name, why);
  }

  private SchemaCursor place() {
    return SchemaCursor.of(type, owner);
  }

  private @Nullable BigDecimal number(Facet facet) {
    String text = facets.get(facet);
    return text == null ? null : new BigDecimal(text);
  }

  private Optional<Problem> invalid(String what, String why) {
    return problem(CrdMessage.CONSTRAINT_VALUE, what, name, why);
  }

  private Optional<Problem> problem(Message message, Object... arguments) {
    return Optional.of(message.at(origin, arguments));
  }
}
