package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.declare.source.ScopedType;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;

/** What to declare in place of a type that has no Kubernetes form. */
final class TypeAdvice {
  private static final String FABRIC8 = "io.fabric8.";

  /** fabric8's classes that are value types here, by simple name. */
  private static final Map<String, String> FABRIC8_VALUES =
      Map.of(
          "Quantity", "dev.kindsmith.Quantity",
          "IntOrString", "dev.kindsmith.IntOrString",
          "MicroTime", "dev.kindsmith.MicroTime",
          "Duration", "java.time.Duration",
          "AnyType", "dev.kindsmith.JsonValue",
          "RawExtension", "dev.kindsmith.JsonValue",
          "KubernetesResource", "dev.kindsmith.GenericResource",
          "HasMetadata", "dev.kindsmith.GenericResource",
          "GenericKubernetesResource", "dev.kindsmith.GenericResource");

  private TypeAdvice() {}

  /** Whether the type is a library's, which the user cannot turn into a declaration. */
  static boolean isLibraryType(String qualifiedName) {
    return qualifiedName.startsWith(FABRIC8)
        || qualifiedName.matches("(java|dev\\.kindsmith)\\.([a-z]+\\.)*[A-Z]\\w*");
  }

  static String of(ScopedType type) {
    String name = type.qualifiedName();
    if (type.kind() == TypeKind.WILDCARD) {
      return "Name the type without a wildcard.";
    } else if (type.kind() == TypeKind.ARRAY) {
      return "Declare List<T>.";
    } else if (type.kind() == TypeKind.DECLARED && StoredModels.isGenerated(type.element())) {
      return "Name the output class or its declaration, from which Args follow; or the Patch class"
          + " for a partial object.";
    } else if (name.startsWith(FABRIC8)) {
      String simpleName = type.element().getSimpleName().toString();
      return FABRIC8_VALUES.containsKey(simpleName)
          ? "That is fabric8's class. Import " + FABRIC8_VALUES.get(simpleName) + " instead."
          : "That is fabric8's class. Import Kindsmith's "
              + simpleName
              + " instead, from dev.kindsmith.meta.v1, or from dev.kindsmith.kubernetes in"
              + " kindsmith-kubernetes-1.34 or a later minor; @K8sImport makes one for a CRD.";
    }
    return switch (name.replaceFirst("^java\\.([a-z]+\\.)+", "")) {
      case "Optional" -> "Optional can only wrap a field's whole type.";
      case "OptionalInt", "OptionalLong", "OptionalDouble" ->
          "Declare Optional<Integer>, Optional<Long> or Optional<Double>.";
      case "Set" ->
          "Only scalars can be in a Set. Declare List<T>, with @ListKeys if its items have keys.";
      case "HashSet", "LinkedHashSet", "SortedSet", "TreeSet", "EnumSet" -> "Declare Set<T>.";
      case "EnumMap" -> "Declare Map<E, T>.";
      case "Collection", "Iterable", "ArrayList", "LinkedList" -> "Declare List<T>.";
      case "HashMap", "LinkedHashMap", "SortedMap", "TreeMap", "Properties" ->
          "Declare Map<String, T>.";
      case "Object",
          "com.fasterxml.jackson.databind.JsonNode",
          "com.fasterxml.jackson.databind.node.ObjectNode",
          "tools.jackson.databind.JsonNode" ->
          "Declare JsonValue for any JSON.";
      case "URL" -> "Declare URI.";
      case "InetAddress", "Inet4Address", "Inet6Address" ->
          "Declare String, and mark it @Format(\"ipv4\") or @Format(\"ipv6\").";
      case "ZonedDateTime", "LocalDateTime", "Date", "Timestamp" ->
          "Declare Instant or OffsetDateTime; or LocalDate for a day.";
      case "Period" -> "Declare Duration, whose largest unit is the hour.";
      case "BigDecimal" -> "Declare Quantity for an exact decimal, or else double.";
      case "BigInteger" -> "Declare long, or Quantity for a larger number.";
      case "float", "Float" -> "Declare double.";
      case "short", "Short", "byte", "Byte" -> "Declare int, with @Minimum and @Maximum.";
      case "char",
          "Character",
          "CharSequence",
          "Path",
          "File",
          "LocalTime",
          "Pattern",
          "Locale",
          "ZoneId" ->
          "Declare String.";
      case "dev.kindsmith.OpenEnum" -> "Declare the enum itself; it is read as an OpenEnum.";
      case "dev.kindsmith.K8sObject" -> "Declare GenericResource for an object of any kind.";
      default ->
          type.kind() == TypeKind.DECLARED
                  && !isLibraryType(name)
                  && type.element().getKind() != ElementKind.INTERFACE
              ? "Declare it as a record, or as an interface with one method for each field."
              : "Use String, int, long, double, boolean, an enum, a value type from dev.kindsmith,"
                  + " another declaration, or a List, Set or Map<String, T> of those.";
    };
  }
}
