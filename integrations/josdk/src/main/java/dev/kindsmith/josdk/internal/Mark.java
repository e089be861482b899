package dev.kindsmith.josdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * What an owned object carries to say which dependent of which controller made it, and for which
 * primary. Clusters store this, so its keys and the spelling of its values must never change.
 *
 * @param controller the label value for the controller's field manager
 * @param dependent the label value for the dependent's name
 */
record Mark(String controller, String dependent) {
  static final String CONTROLLER = "kindsmith.dev/controller";
  static final String DEPENDENT = "kindsmith.dev/dependent";
  static final String PRIMARY_UID = "kindsmith.dev/primary-uid";

  /**
   * The annotation {@code namespace/name/uid}. Ownership goes by this and not by the labels, since
   * Kubernetes copies labels: those of a Service, for example, to its Endpoints.
   */
  static final String PRIMARY = "kindsmith.dev/primary";

  private static final int READABLE_LENGTH = 30;

  static Mark of(String manager, String dependentName) {
    return new Mark(labelValue(manager), labelValue(dependentName));
  }

  /** The name itself if a label can hold it, and otherwise its end and a hash of the whole. */
  static String labelValue(String name) {
    if (!name.isEmpty() && LabelSyntax.valueProblem(name) == null) {
      return name;
    }
    String end = name.substring(Math.max(0, name.length() - READABLE_LENGTH));
    String hash = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().replace("-", "");
    return (end + "-" + hash).replaceAll("[^A-Za-z0-9]+", "-").replaceFirst("^-", "");
  }

  static Optional<String> primaryUidOf(K8sObject object) {
    return Optional.ofNullable(object.metadata().labels().get(PRIMARY_UID));
  }

  /** The primary that an object's annotation names. */
  static Optional<PrimaryName> primaryOf(ObjectMeta object) {
    String[] parts = object.annotations().getOrDefault(PRIMARY, "").split("/", -1);
    return parts.length == 3 && !parts[1].isEmpty()
        ? Optional.of(
            new PrimaryName(
                new ResourceID(parts[1], parts[0].isEmpty() ? null : parts[0]), parts[2]))
        : Optional.empty();
  }

  /** The content of the annotation. */
  record PrimaryName(ResourceID id, String uid) {}

  static boolean names(ObjectMeta object, HasMetadata primary) {
    return annotation(primary).equals(object.annotations().get(PRIMARY));
  }

  static String annotation(HasMetadata primary) {
    var metadata = primary.getMetadata();
    return String.join(
        "/", Objects.toString(metadata.getNamespace(), ""), metadata.getName(), metadata.getUid());
  }

  Map<String, String> labels(HasMetadata primary) {
    return Map.of(
        CONTROLLER, controller, DEPENDENT, dependent, PRIMARY_UID, primary.getMetadata().getUid());
  }

  boolean isOn(K8sObject object) {
    Map<String, String> labels = object.metadata().labels();
    return controller.equals(labels.get(CONTROLLER)) && dependent.equals(labels.get(DEPENDENT));
  }
}
