package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.admit.MetadataRules;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The relations within a pod's volumes, and between them and its containers' mounts. */
final class VolumeRules {

  private VolumeRules() {}

  static void addTo(Relations all) {
    all.add(
        Stage.DEFAULT,
        "Volume",
        volume -> {
          if (volume.map("").size() == 1) {
            volume.fill("emptyDir", Map.of());
          }
        });
    all.add(
        Stage.CHECK,
        "DownwardAPIVolumeFile",
        file -> {
          ContainerRules.checkFieldRef(
              file.at("fieldRef"),
              "metadata.annotations",
              "metadata.labels",
              "metadata.name",
              "metadata.namespace",
              "metadata.uid");
          file.requiredIf(
              file.has("resourceFieldRef") && !file.has("resourceFieldRef.containerName"),
              "resourceFieldRef.containerName",
              "is required in a volume");
        });
    all.add(Stage.CHECK, "ProjectedVolumeSource", VolumeRules::checkProjected);
    all.add(
        Stage.CHECK,
        "PersistentVolumeClaimTemplate",
        template -> {
          MetadataRules.ofTemplate(
              template.value(),
              template.path().then("metadata"),
              template.context().findings()::add);
          template
              .map("metadata")
              .keySet()
              .forEach(
                  field ->
                      template
                          .at("metadata")
                          .forbiddenIf(
                              !field.equals("labels") && !field.equals("annotations"),
                              field,
                              "must not be set in a claim's template"));
        });
    all.add(
        Stage.CHECK,
        "ISCSIVolumeSource",
        source ->
            source.requiredIf(
                (source.isTrue("chapAuthDiscovery") || source.isTrue("chapAuthSession"))
                    && !source.has("secretRef"),
                "secretRef",
                "is required for CHAP"));
    all.add(
        Stage.CHECK,
        "FCVolumeSource",
        source ->
            source.requiredIf(
                source.has("targetWWNs") && !source.has("lun"),
                "lun",
                "is required beside targetWWNs"));
    all.add(
        Stage.CHECK,
        "FlockerVolumeSource",
        source ->
            source.invalidIf(
                source.text("datasetName").contains("/"), "datasetName", "must not hold '/'"));
    all.add(
        Stage.CHECK,
        "QuobyteVolumeSource",
        source ->
            source.invalidIf(
                !source.text("registry").matches("|[^,]*:[^,:]*(,[^,]*:[^,:]*)*"),
                "registry",
                "must be pairs of host:port, with commas between them"));
    all.add(
        Stage.CHECK,
        "AzureDiskVolumeSource",
        source ->
            source.invalidIf(
                !source
                    .text("diskURI")
                    .startsWith(source.is("kind", "Managed") ? "/subscriptions/" : "https://"),
                "diskURI",
                "must start with /subscriptions/ for a managed disk, and otherwise with https://"));
    all.add(
        Stage.CHECK,
        "FlexVolumeSource",
        source ->
            source
                .map("options")
                .keySet()
                .forEach(
                    key ->
                        source
                            .at("options")
                            .key(key)
                            .invalidIf(
                                key.matches("(?i)([^/]*\\.)?(kubernetes|k8s)\\.io(/.*)?"),
                                "",
                                "must not be in a domain of Kubernetes")));
    all.add(
        Stage.CHECK,
        "CinderVolumeSource StorageOSVolumeSource",
        source ->
            source.requiredIf(
                source.has("secretRef") && source.is("secretRef.name", ""),
                "secretRef.name",
                "is required"));
    all.add(
        Stage.CHECK,
        "CSIVolumeSource",
        source -> {
          if (source.has("nodePublishSecretRef")) {
            source.at("nodePublishSecretRef").checkFormat("name", TextFormat.SUBDOMAIN);
          }
        });
  }

  private static void checkProjected(Part projected) {
    Set<String> paths = new HashSet<>();
    for (Part source : projected.items("sources")) {
      for (Part file : source.items("secret.items", "configMap.items", "downwardAPI.items")) {
        projected.invalidIf(
            !paths.add(file.text("path")), "", "must not have two files at one path");
      }
      if (source.has("serviceAccountToken")) {
        // A server reports this path without the index of its source.
        Part path = source.at("serviceAccountToken.path").reportedAt(projected.path().then("path"));
        path.requiredIf(path.is("", ""), "", "is required for a serviceAccountToken");
        path.checkFormat("", TextFormat.FILE_PATH);
      }
    }
  }

  /** A StatefulSet's pods also get a volume for each of its claim templates. */
  static void checkUses(Part spec) {
    Map<String, Part> volumes = new HashMap<>();
    spec.above(2)
        .items("volumeClaimTemplates")
        .forEach(claim -> volumes.put(claim.text("metadata.name"), claim));
    spec.items("volumes").forEach(volume -> volumes.putIfAbsent(volume.text("name"), volume));
    for (Part container : PodRules.containers(spec)) {
      Set<String> paths = new HashSet<>();
      Set<String> mounted = new HashSet<>();
      for (Part mount : container.items("volumeMounts")) {
        mount.reportIf(
            !volumes.containsKey(mount.text("name")),
            Reason.NOT_FOUND,
            "name",
            "must name one of the pod's volumes");
        mount.invalidIf(
            !paths.add(mount.text("mountPath")), "mountPath", "repeats that of an earlier mount");
        mounted.add(mount.text("name"));
        checkOptions(mount.reportedAt(container.path().then("volumeMounts")), container);
      }
      for (Part device : container.items("volumeDevices")) {
        Part volume = volumes.get(device.text("name"));
        device.reportIf(
            volume == null, Reason.NOT_FOUND, "name", "must name one of the pod's volumes");
        device.invalidIf(
            volume != null
                && !volume.has("persistentVolumeClaim")
                && !volume.has("ephemeral")
                && !volume.has("spec"),
            "name",
            "must name a volume that is a claim");
        device.invalidIf(
            !mounted.add(device.text("name")),
            "name",
            "repeats that of a mount or an earlier device");
        device.invalidIf(
            !paths.add(device.text("devicePath")),
            "devicePath",
            "repeats the path of a mount or an earlier device");
        device.checkFormat("devicePath", TextFormat.PATH_WITHOUT_BACKSTEPS);
      }
    }
  }

  /** A server reports these without the index of the mount. */
  private static void checkOptions(Part mount, Part container) {
    for (String field : List.of("subPath", "subPathExpr")) {
      mount.checkFormatUnlessEmpty(field, TextFormat.RELATIVE_PATH);
    }
    if (mount.has("mountPropagation")) {
      mount.checkOneOf("mountPropagation", "Bidirectional", "HostToContainer", "None");
      mount.forbiddenIf(
          mount.is("mountPropagation", "Bidirectional")
              && !container.isTrue("securityContext.privileged"),
          "mountPropagation",
          "may be Bidirectional only in a privileged container");
    }
    if (mount.has("recursiveReadOnly")) {
      mount.checkOneOf("recursiveReadOnly", "Disabled", "IfPossible", "Enabled");
      mount.forbiddenIf(
          !mount.is("recursiveReadOnly", "Disabled")
              && !(mount.isTrue("readOnly") && mount.is("mountPropagation", "", "None")),
          "recursiveReadOnly",
          "needs readOnly, and no mountPropagation");
    }
  }
}
