package dev.kindsmith.processor.importer.shape;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One option's entries. It remembers which were used, because an unused one is a mistake. */
final class Selection<T> {
  private final String option;
  private final String subject;
  private final Problems problems;
  private final Map<String, T> entries = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();
  private final Set<String> offered = new TreeSet<>();

  /**
   * @param option the annotation's attribute
   * @param subject what its entries name, for messages
   */
  Selection(String option, String subject, Problems problems) {
    this.option = option;
    this.subject = subject;
    this.problems = problems;
  }

  void put(String key, T value) {
    if (entries.put(key, value) != null) {
      problems.add(ImportMessage.REPEATED_OPTION, option, key);
    }
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  @Nullable T find(SchemaPath path) {
    return isEmpty() ? null : find(path.spellings());
  }

  /** The entry for the first of the spellings that has one. */
  @Nullable T find(List<String> spellings) {
    offered.addAll(spellings);
    List<String> matches = spellings.stream().filter(entries::containsKey).toList();
    used.addAll(matches);
    return matches.isEmpty() ? null : entries.get(matches.get(0));
  }

  void reportUnused() {
    for (String key : entries.keySet()) {
      if (!used.contains(key)) {
        problems.add(
            ImportMessage.UNMATCHED_OPTION,
            option,
            key,
            subject,
            ImportMessage.suggestion(key, offered));
      }
    }
  }
}
