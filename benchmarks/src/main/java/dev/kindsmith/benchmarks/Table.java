package dev.kindsmith.benchmarks;

import java.math.BigDecimal;
import java.util.ArrayList;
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
  private final Map<String, Map<String, List<Double>>> rows = new LinkedHashMap<>();
  private final Set<String> columns = new LinkedHashSet<>();

  Table(String title) {
    this.title = title;
  }

  /** A cell with several figures shows their median, or of two the lower. */
  void put(String row, String column, double value) {
    rows.computeIfAbsent(row, key -> new HashMap<>())
        .computeIfAbsent(column, key -> new ArrayList<>())
        .add(value);
    columns.add(column);
  }

  /** Prints how many times faster than the baseline Kindsmith is. */
  void printSpeeds(String baseline) {
    print("speed against " + baseline, row -> value(row, baseline) / ours(row));
  }

  /** Prints Kindsmith's cost as a fraction of the baseline's. */
  void printCosts(String baseline) {
    print("cost against " + baseline, row -> ours(row) / value(row, baseline));
  }

  private void print(String ratioName, Function<Map<String, List<Double>>, Double> ratio) {
    System.out.printf("%n| %s | %s | %s |%n", title, String.join(" | ", columns), ratioName);
    System.out.println("|---" + "|---:".repeat(columns.size() + 1) + "|");
    rows.forEach(
        (name, row) -> {
          StringJoiner cells = new StringJoiner(" | ", "| " + name + " | ", " |");
          columns.forEach(column -> cells.add(format(value(row, column), "")));
          System.out.println(cells.add(format(ratio.apply(row), "x")));
        });
  }

  private static double ours(Map<String, List<Double>> row) {
    return value(row, Library.KINDSMITH.label);
  }

  private static double value(Map<String, List<Double>> row, String column) {
    List<Double> samples = row.getOrDefault(column, List.of(Double.NaN));
    return samples.stream().sorted().toList().get((samples.size() - 1) / 2);
  }

  static String format(double value, String unit) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new java.math.MathContext(3)).toPlainString() + unit
        : "";
  }
}
