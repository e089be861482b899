package dev.kindsmith.processor.importer.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The English in the names of imported classes. Users' code depends on the results, so these rules
 * and lists must never change.
 */
public final class NameWords {
  /** The words of {@code HTTPRoute} are HTTP and Route, but {@code PodIPs} ends in IPs. */
  private static final Pattern BOUNDARY =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])");

  private static final Pattern NO_PLURAL =
      Pattern.compile(".?.?|.*(?:[^s]|ss|[^p]us|is)|[^aeiouy]+");
  private static final Pattern ES_PLURAL =
      Pattern.compile(".*(?:ss|x|zz|sh|[^a]ch|[eo]ach|[^aeo]us|eus|ias)es");

  /** These say nothing without another word before them. */
  private static final Set<String> VAGUE =
      setOf(
          """
          args config configuration data default details element entry field from info item key
          kind          meta metadata name object option options params patch properties ref reference settings
          spec state status to type value values""");

  private static final Set<String> PREPOSITIONS =
      setOf("after and as at before by during for from if in of on or per to when with without");

  private static final Set<String> SINGULAR_IN_S =
      setOf("alias aws canvas chaos cors jenkins kubernetes nats postgres series");

  private static final Map<String, String> IRREGULAR =
      Map.of(
          "analyses", "analysis",
          "apis", "api",
          "children", "child",
          "cookies", "cookie",
          "criteria", "criterion",
          "indices", "index",
          "matrices", "matrix",
          "people", "person",
          "uris", "uri",
          "vertices", "vertex");

  private NameWords() {}

  /** {@code tls-config} and {@code tlsConfig} both give Tls and Config. There may be none. */
  public static List<String> of(String name) {
    return BOUNDARY.splitAsStream(Identifiers.upperCamel(name)).filter(w -> !w.isEmpty()).toList();
  }

  /** What one item of a list or a map with this name is called. */
  public static List<String> ofItem(String name) {
    List<String> words = new ArrayList<>(of(name));
    if (words.size() > 1 && words.get(words.size() - 1).equals("List")) {
      words.remove(words.size() - 1);
    }
    // The noun of "targetsToWatch" comes before its preposition.
    int noun = words.size() - 1;
    for (int i = noun; i > 0; i--) {
      noun = PREPOSITIONS.contains(lower(words.get(i))) ? i - 1 : noun;
    }
    if (noun >= 0) {
      words.set(noun, singular(words.get(noun)));
    }
    return List.copyOf(words);
  }

  private static String singular(String word) {
    String lower = lower(word);
    String irregular = IRREGULAR.get(lower);
    if (word.matches("[A-Z0-9]{2,}s")) {
      return word.substring(0, word.length() - 1);
    } else if (irregular != null) {
      return word.charAt(0) + irregular.substring(1);
    } else if (!word.endsWith("s")
        || SINGULAR_IN_S.contains(lower)
        || NO_PLURAL.matcher(lower).matches()) {
      return word;
    } else if (lower.endsWith("ies")) {
      return word.substring(0, word.length() - 3) + "y";
    }
    return word.substring(0, word.length() - (ES_PLURAL.matcher(lower).matches() ? 2 : 1));
  }

  /** Whether the words say too little to name a class. */
  public static boolean areVague(List<String> words) {
    return words.stream().allMatch(word -> VAGUE.contains(lower(word)));
  }

  /**
   * The shortest end of a name that still says what the thing is: Probe for {@code livenessProbe},
   * and SecretRef for {@code tokenSecretRef}. A phrase such as {@code valueFrom} has only its
   * whole.
   */
  public static List<String> head(List<String> words) {
    if (words.stream().anyMatch(word -> PREPOSITIONS.contains(lower(word)))) {
      return words;
    }
    int from = words.size();
    while (from > 0 && areVague(words.subList(from, words.size()))) {
      from--;
    }
    return words.subList(from, words.size());
  }

  /** The words that both end in. */
  public static List<String> commonEnd(List<String> left, List<String> right) {
    int count = 0;
    while (count < Math.min(left.size(), right.size())
        && left.get(left.size() - 1 - count).equals(right.get(right.size() - 1 - count))) {
      count++;
    }
    return left.subList(left.size() - count, left.size());
  }

  /** One after the other, and what they overlap in only once: PodTemplate and TemplateRef. */
  public static List<String> join(List<String> first, List<String> second) {
    int overlap = Math.min(first.size(), second.size());
    while (overlap > 0
        && !lower(String.join("", first.subList(first.size() - overlap, first.size())))
            .equals(lower(String.join("", second.subList(0, overlap))))) {
      overlap--;
    }
    List<String> joined = new ArrayList<>(first);
    joined.addAll(second.subList(overlap, second.size()));
    return joined;
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  public static Set<String> setOf(String words) {
    return Set.of(words.split("\\s+", -1));
  }
}
