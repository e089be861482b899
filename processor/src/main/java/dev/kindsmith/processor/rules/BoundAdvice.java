package dev.kindsmith.processor.rules;

import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Finds the sizes to bound, and a round bound, that bring some rules within a limit. */
final class BoundAdvice {
  private static final long[] ROUND_BOUNDS =
      LongStream.iterate(100_000, power -> power > 0, power -> power / 10)
          .flatMap(power -> LongStream.of(5 * power, 2 * power, power))
          .toArray();

  private final List<Expense> expenses;
  private final long limit;

  private BoundAdvice(List<Expense> expenses, long limit) {
    this.expenses = expenses;
    this.limit = limit;
  }

  /** A sentence with the cure. */
  static String of(List<Expense> expenses, long limit, Predicate<ObjectType> isImported) {
    Map<SchemaCursor, Holder> all = new LinkedHashMap<>();
    Set<SchemaCursor> unbounded = new LinkedHashSet<>();
    // Costing the rules once shows which sizes they depend on.
    Function<RuleType, @Nullable Long> noting =
        type -> {
          Holder holder = type.takesBound() ? Holder.ofField(type.place()) : null;
          if (holder != null && !isImported.test(holder.type())) {
            all.put(type.place(), holder);
            if (type.bound() == null) {
              unbounded.add(type.place());
            }
          }
          return type.bound();
        };
    expenses.forEach(expense -> expense.cost(noting));

    BoundAdvice search = new BoundAdvice(expenses, limit);
    for (Set<SchemaCursor> places : List.of(unbounded, all.keySet())) {
      OptionalLong bound =
          LongStream.of(ROUND_BOUNDS).filter(max -> search.fits(places, max)).findFirst();
      if (bound.isPresent()) {
        return search.needed(places, bound.getAsLong()).stream()
            .map(place -> Objects.requireNonNull(all.get(place)))
            .map(holder -> holder.sizeAnnotation(bound.getAsLong()) + " on " + holder.name())
            .collect(Collectors.joining(" and ", "It would fit with ", "."));
      }
    }
    return "No @Size of yours can mend that. A server knows no size for an optional value, the result of string()"
        + " or format(), the texts of a list that the rule builds, self.namespace (write self.__namespace__), or an"
        + " imported field with no bound. Do not scan, join or compare two of these: write"
        + " 'at most %d'.format([self.max]), not 'at most ' + string(self.max).";
  }

  /** The places without those whose bound makes no difference. */
  private Set<SchemaCursor> needed(Set<SchemaCursor> places, long bound) {
    Set<SchemaCursor> needed = new LinkedHashSet<>(places);
    for (SchemaCursor place : places) {
      Set<SchemaCursor> fewer = new LinkedHashSet<>(needed);
      fewer.remove(place);
      if (fits(fewer, bound)) {
        needed = fewer;
      }
    }
    return needed;
  }

  private boolean fits(Set<SchemaCursor> places, long bound) {
    return Expense.total(
            expenses,
            type ->
                places.contains(type.place())
                    ? (Long) Math.min(bound, Objects.requireNonNullElse(type.bound(), bound))
                    : type.bound())
        <= limit;
  }
}
