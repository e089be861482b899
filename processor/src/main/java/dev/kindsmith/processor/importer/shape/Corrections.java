package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Kubernetes means but its published schemas do not say. Each entry gives its reason. */
public final class Corrections {
  /** An aggregated server's copy of a definition gains a suffix such as {@code _v2}. */
  private static final Pattern MACHINERY =
      Pattern.compile(".*\\bapimachinery\\.pkg\\.(.+?)(?:_v\\d+)?");

  private static final String META = "apis.meta.v1.";

  /** These are published as plain strings or objects, but have a JSON form of their own. */
  private static final Map<String, ValueKind> VALUES =
      Map.of(
          "api.resource.Quantity",
          ValueKind.QUANTITY,
          "util.intstr.IntOrString",
          ValueKind.INT_OR_STRING,
          "runtime.RawExtension",
          ValueKind.JSON,
          META + "Time",
          ValueKind.TIME,
          META + "MicroTime",
          ValueKind.MICRO_TIME,
          META + "FieldsV1",
          ValueKind.JSON,
          META + "Patch",
          ValueKind.JSON);

  /** The runtime has these, and all imports must agree on them. */
  public static final List<TypeNames> RUNTIME_CLASSES =
      Stream.of(
              "Condition",
              "DeleteOptions",
              "LabelSelector",
              "LabelSelectorRequirement",
              "ListMeta",
              "ManagedFieldsEntry",
              "ObjectMeta",
              "OwnerReference",
              "Preconditions",
              "Status",
              "StatusCause",
              "StatusDetails")
          .map(name -> TypeNames.of(TypeNames.OBJECT_META.packageName(), name))
          .toList();

  /** OpenAPI does not mark credentials. */
  private static final Set<String> SENSITIVE =
      Set.of(
          "io.k8s.api.core.v1.Secret.data",
          "io.k8s.api.core.v1.Secret.stringData",
          "io.k8s.api.authentication.v1.TokenRequestStatus.token",
          "io.k8s.api.authentication.v1.TokenReviewSpec.token");

  /** What controller-gen keeps of an ObjectMeta that is not at the root, such as a template's. */
  private static final Set<String> TEMPLATE_METADATA =
      Set.of("annotations", "finalizers", "labels", "name", "namespace");

  /** All of an ObjectMeta, which is what {@code @K8sCrd} writes there. */
  private static final Set<String> WHOLE_METADATA =
      Set.of(
          ("annotations creationTimestamp deletionGracePeriodSeconds deletionTimestamp finalizers"
                  + " generateName generation labels managedFields name namespace ownerReferences"
                  + " resourceVersion selfLink uid")
              .split(" "));

  /** Upstream has changed its mind on these, so a true copy may say either. */
  private static final Set<String> REQUIRED_IN_SOME_MINORS =
      NameWords.setOf(
          """
          ContainerPort.protocol HostAlias.ip HostIP.ip NetworkPolicySpec.podSelector
          PodFailurePolicyOnPodConditionsPattern.status PodFailurePolicyRule.onPodConditions PodIP.ip
          ProjectedVolumeSource.sources RoleRef.apiGroup StatefulSetSpec.serviceName""");

  /**
   * What controller-gen writes for the standard condition, though a server publishes none of it.
   */
  private static final Map<String, Facets> CONDITION_CONSTRAINTS =
      Map.of(
          "Condition.type",
          Facets.NONE
              .with(Facet.MAX_SIZE, "316")
              .with(
                  Facet.PATTERN,
                  "^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?"
                      + "(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$"),
          "Condition.status",
          Facets.NONE.with(Facet.ENUM, List.of("True", "False", "Unknown")),
          "Condition.observedGeneration",
          Facets.NONE.with(Facet.MINIMUM, "0"),
          "Condition.reason",
          Facets.NONE
              .with(Facet.MIN_SIZE, "1")
              .with(Facet.MAX_SIZE, "1024")
              .with(Facet.PATTERN, "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$"),
          "Condition.message",
          Facets.NONE.with(Facet.MAX_SIZE, "32768"));

  private Corrections() {}

  /**
   * Whether some minors require the field and others do not.
   *
   * @param field a class's simple name and a wire name, joined by a dot
   */
  public static boolean isRequiredInSomeMinors(String field) {
    return REQUIRED_IN_SOME_MINORS.contains(field);
  }

  /** Whether every copy of the field has this constraint, so that it is not one CRD's own. */
  public static boolean isStandardConstraint(String field, Facet facet, List<String> values) {
    List<String> standard = CONDITION_CONSTRAINTS.getOrDefault(field, Facets.NONE).all(facet);
    return Set.copyOf(standard).equals(Set.copyOf(values));
  }

  /** The runtime's type for a definition, or null if it has none. */
  public static @Nullable ValueType runtimeType(String definition) {
    Matcher match = MACHINERY.matcher(definition);
    if (!match.matches()) {
      return null;
    }
    String name = match.group(1);
    ValueKind kind = VALUES.get(name);
    if (kind != null) {
      return ValueType.of(kind);
    }
    return RUNTIME_CLASSES.stream()
        .filter(names -> name.equals(META + names.output()))
        .map(names -> ValueType.struct(names.id()))
        .findFirst()
        .orElse(null);
  }

  public static boolean isSensitive(SchemaPath field) {
    return field.steps().size() == 1
        && SENSITIVE.contains(field.definition() + "." + field.steps().get(0));
  }

  /** OpenAPI does not tell Kubernetes' own types from those of CRDs, but their Go packages do. */
  public static boolean isBuiltIn(String definition) {
    return Stream.of("api", "apimachinery", "apiextensions-apiserver", "kube-aggregator")
        .anyMatch(module -> definition.startsWith("io.k8s." + module + "."));
  }

  /** Elsewhere an object without properties is free-form; in Kubernetes' own API it is empty. */
  public static boolean isEmptyStruct(String definition) {
    return definition.startsWith("io.k8s.api.")
        || definition.endsWith(".CustomResourceSubresourceStatus");
  }

  /**
   * Whether a nested {@code metadata} with these properties is an ObjectMeta that was cut down when
   * the CRD was generated. One with other properties is the author's own type.
   */
  public static boolean isTemplateMetadata(Set<String> properties, Set<String> siblings) {
    if (properties.isEmpty()) {
      return siblings.contains("spec");
    } else if (isWholeMetadata(properties)) {
      return true;
    }
    return properties.containsAll(TEMPLATE_METADATA)
        && properties.size()
            == TEMPLATE_METADATA.size() + (properties.contains("generateName") ? 1 : 0);
  }

  public static boolean isWholeMetadata(Set<String> properties) {
    return properties.equals(WHOLE_METADATA);
  }

  /** Kubernetes publishes Go's zero value as the default of each field that is not a pointer. */
  public static boolean isZeroValue(String json) {
    return List.of("\"\"", "0", "false", "{}").contains(json);
  }
}
