package dev.kindsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the sections that are named, or all of them. */
public final class Main {
  private Main() {}

  /** Takes {@code --quick}, which only shows that everything runs, and section names. */
  public static void main(String[] arguments) throws Exception {
    boolean quick = List.of(arguments).contains("--quick");
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("codec", CodecTurns::report);
    sections.put("release", CodecTurns::reportRelease);
    sections.put("edit", JmhSections::edit);
    sections.put("manifests", ManifestEditCost::report);
    sections.put("heap", RetainedHeap::report);
    sections.put("stream", StreamedList::report);
    sections.put("start", ColdStart::report);
    sections.put("fake", FakeStart::report);
    sections.put("rules", RuleSpeed::report);
    sections.put("builtin", RuleSpeed::reportBuiltIn);
    sections.put("compile", CompileCost::report);
    sections.put("processors", CompileCost::reportProcessors);
    sections.put("import", ImportCost::report);
    sections.put("gradle", IncrementalBuild::report);
    sections.put("informer", InformerCost::report);
    sections.put("operator", OperatorCost::report);
    sections.put("growth", Growth::report);
    sections.put("jars", Main::jars);
    List<String> named = Stream.of(arguments).filter(word -> !word.startsWith("--")).toList();
    if (!sections.keySet().containsAll(named)) {
      System.err.println("The sections are " + String.join(", ", sections.keySet()) + ".");
      System.exit(2);
    }
    if (quick) {
      System.out.println("A quick run: these figures mean nothing.");
    }
    for (Map.Entry<String, Section> section : sections.entrySet()) {
      if (named.isEmpty() || named.contains(section.getKey())) {
        section.getValue().report(quick);
      }
    }
  }

  private static void jars(boolean quick) throws IOException {
    Table table = new Table("API jars, MB");
    Map<String, String> prefixes = new LinkedHashMap<>();
    prefixes.put(Library.KINDSMITH.label, "dev.kindsmith.kindsmith-kubernetes");
    prefixes.put(Library.FABRIC8.label, "io.fabric8.kubernetes-model");
    prefixes.put(Library.OFFICIAL.label, "io.kubernetes.client-java-api");
    for (Map.Entry<String, String> library : prefixes.entrySet()) {
      long bytes = 0;
      for (Path jar : Processes.jars(List.of(library.getValue()))) {
        bytes += Files.size(jar);
      }
      table.put("built-in API", library.getKey(), bytes / 1e6);
    }
    table.printCosts(Library.FABRIC8.label);
  }

  private interface Section {
    void report(boolean quick) throws Exception;
  }
}
