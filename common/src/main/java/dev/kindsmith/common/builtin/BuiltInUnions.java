package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.ObjectType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The fields of built-in types that exclude each other, such as a probe's actions. */
public final class BuiltInUnions {
  /**
   * A union that Kubernetes states only in Go. It is known by its fields, so that it is also found
   * in a CRD's copy of a pod template.
   *
   * @param signs fields that the type has in every minor, and that no other type has together
   */
  private record Known(Set<String> signs, List<String> members) {
    Known(String signs, String members) {
      this(Set.of(signs.split(" ")), List.of(members.split(" ")));
    }
  }

  private static final List<Known> BY_FIELDS =
      List.of(
          new Known("name value valueFrom", "value valueFrom"),
          new Known(
              "configMapKeyRef fieldRef secretKeyRef",
              "configMapKeyRef fieldRef fileKeyRef resourceFieldRef secretKeyRef"),
          new Known("exec httpGet tcpSocket", "exec grpc httpGet sleep tcpSocket"),
          new Known("mountPath subPath subPathExpr", "subPath subPathExpr"),
          new Known(
              "resourceClaimName resourceClaimTemplateName",
              "resourceClaimName resourceClaimTemplateName"),
          new Known("datasetName datasetUUID", "datasetName datasetUUID"),
          new Known("maxUnavailable minAvailable selector", "maxUnavailable minAvailable"),
          new Known("caBundle service url", "service url"),
          new Known("name parameterNotFoundAction selector", "name selector"),
          new Known(
              "claimRef hostPath persistentVolumeReclaimPolicy",
              "awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker"
                  + " gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk"
                  + " portworxVolume quobyte rbd scaleIO storageos vsphereVolume"));

  /** Unions whose fields are too few to go by. All their fields are members. */
  private static final Set<String> BY_CLASS = Set.of("IngressBackend", "ServiceBackendPort");

  /** The fields by which a volume is known. */
  private static final Set<String> VOLUME = Set.of("name", "emptyDir", "persistentVolumeClaim");

  /** The members that Kubernetes allows only with the matching {@code type}. */
  public static final List<String> DISCRIMINATED =
      List.of("localhostProfile", "rollingUpdate", "queuing", "limited", "exempt");

  private BuiltInUnions() {}

  /** The unions of a struct that has these fields, but for a volume's. */
  public static List<Collection<String>> of(ObjectType type, Set<String> fields) {
    List<Collection<String>> unions = new ArrayList<>();
    BY_FIELDS.stream()
        .filter(known -> fields.containsAll(known.signs))
        .forEach(known -> unions.add(known.members));
    if (BY_CLASS.contains(type.name()) && type.serving().builtIn()) {
      unions.add(fields);
    }
    return unions;
  }

  /**
   * In a volume all fields but the name are members, even a source that is newer than the class.
   */
  public static boolean isVolume(Set<String> fields) {
    return fields.containsAll(VOLUME);
  }
}
