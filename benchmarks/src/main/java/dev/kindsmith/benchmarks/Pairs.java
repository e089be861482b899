package dev.kindsmith.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Costs of whole processes, Kindsmith's and a peer's from the same round. A ratio is taken within
 * its round, and the rounds are too few for quartiles, so the spread is the whole range.
 */
final class Pairs {
  private final Map<String, List<Pair>> rows = new LinkedHashMap<>();

  /** One side's turn in a round, which gives a cost for each row. */
  interface Side {
    double[] measure() throws Exception;
  }

  private record Pair(double ours, double theirs) {}

  /** Runs the rounds. The side that goes first alternates. */
  static Pairs inTurns(int rounds, List<String> rows, Side ours, Side theirs) throws Exception {
    Pairs pairs = new Pairs();
    for (int round = 0; round < rounds; round++) {
      if (round % 2 == 0) {
        pairs.add(rows, ours.measure(), theirs.measure());
      } else {
        double[] first = theirs.measure();
        pairs.add(rows, ours.measure(), first);
      }
    }
    return pairs;
  }

  void add(List<String> names, double[] ours, double[] theirs) {
    for (int i = 0; i < names.size(); i++) {
      rows.computeIfAbsent(names.get(i), name -> new ArrayList<>())
          .add(new Pair(ours[i], theirs[i]));
    }
  }

  /** Prints the medians as Markdown. */
  void print(String title, String peer) {
    System.out.printf("%n| %s | Kindsmith | %s | Ratio | Range | Rounds |%n", title, peer);
    System.out.println("|---" + "|---:".repeat(5) + "|");
    rows.forEach(
        (name, pairs) -> {
          double[] ratios = sorted(pairs, pair -> pair.ours() / pair.theirs());
          System.out.printf(
              "| %s | %s | %s | %s | %s to %s | %s |%n",
              name,
              median(sorted(pairs, Pair::ours)),
              median(sorted(pairs, Pair::theirs)),
              median(ratios),
              Table.format(ratios[0], ""),
              Table.format(ratios[ratios.length - 1], ""),
              ratios.length);
        });
  }

  private static double[] sorted(List<Pair> pairs, ToDoubleFunction<Pair> figure) {
    return pairs.stream().mapToDouble(figure).sorted().toArray();
  }

  private static String median(double[] sorted) {
    return Table.format((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2, "");
  }
}
