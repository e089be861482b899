package dev.kindsmith.benchmarks;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** Figures by case and contender, printed as Markdown with Kindsmith's ratio to a baseline. */
final class Table {
  private final String title;
  private final Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
  private final Set<String> columns = new LinkedHashSet<>();

  Table(String title) {
    this.title = title;
  }

  void put(String row, String column, double value) {
    rows.computeIfAbsent(row, key -> new HashMap<>()).put(column, value);
    columns.add(column);
  }

  static double median(List<Double> samples) {
    return samples.stream().sorted().toList().get(samples.size() / 2);
  }

  /** Prints how many times faster than the baseline Kindsmith is. */
  void printSpeeds(String baseline) {
    print("speed against " + baseline, row -> value(row, baseline) / ours(row));
  }

  /** Prints Kindsmith's cost as a fraction of the baseline's. */
  void printCosts(String baseline) {
    print("cost against " + baseline, row -> ours(row) / value(row, baseline));
  }

  private void print(String ratioName, Function<Map<String, Double>, Double> ratio) {
    System.out.printf("%n| %s | %s | %s |%n", title, String.join(" | ", columns), ratioName);
    System.out.println("|---" + "|---:".repeat(columns.size() + 1) + "|");
    rows.forEach(
        (name, row) -> {
          StringJoiner cells = new StringJoiner(" | ", "| " + name + " | ", " |");
          columns.forEach(column -> cells.add(format(value(row, column), "")));
          System.out.println(cells.add(format(ratio.apply(row), "x")));
        });
  }

  private static double ours(Map<String, Double> row) {
    return value(row, Library.KINDSMITH.label);
  }

  private static double value(Map<String, Double> row, String column) {
    return row.getOrDefault(column, Double.NaN);
  }

  static String format(double value, String unit) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new java.math.MathContext(3)).toPlainString() + unit
        : "";
  }
}
