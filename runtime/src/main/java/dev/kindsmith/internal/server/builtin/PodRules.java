package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.admit.MetadataRules;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The relations between the fields of a pod and of a pod template. */
final class PodRules {

  private static final String APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";
  private static final String MIRROR = "kubernetes.io/config.mirror";
  private static final String DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";

  private PodRules() {}

  static void addTo(Relations all) {
    all.add(Stage.DEFAULT, "PodSpec", PodRules::defaultSpec);
    all.add(Stage.DEFAULT, "Pod", PodRules::defaultPod);
    all.add(Stage.CHECK, "PodSpec", PodRules::checkSpec);
    all.add(Stage.CHECK, "PodTemplateSpec", PodRules::checkTemplate);
    all.add(Stage.CREATE, "Pod", PodRules::prepare);
    all.add(Stage.CHECK_OBJECT, "Pod", PodRules::checkPod);
    all.add(
        Stage.STAMP,
        "Pod",
        pod -> {
          pod.fill("status.phase", "Pending");
          pod.fill("status.qosClass", ResourceRules.qualityOfService(pod.at("spec")));
        });
  }

  /** The containers that a pod starts with. */
  static List<Part> containers(Part spec) {
    return spec.items("containers", "initContainers");
  }

  /**
   * {@code serviceAccount} is an old name for {@code serviceAccountName}, and a server writes both.
   */
  private static void defaultSpec(Part spec) {
    spec.fill("serviceAccountName", spec.get("serviceAccount"));
    spec.set("serviceAccount", spec.get("serviceAccountName"));
    if (spec.minor() < 35) {
      dropGated(spec);
    }
  }

  /** Before 1.35 a server with default feature gates drops these, rather than refuse them. */
  private static void dropGated(Part spec) {
    spec.items("containers").forEach(container -> container.set("restartPolicy", null));
    spec.items("initContainers").stream()
        .filter(init -> !init.is("restartPolicy", "Always"))
        .forEach(init -> init.set("restartPolicy", null));
    for (Part volume : spec.items("volumes")) {
      if (volume.has("image")) {
        spec.removeItems("volumes", item -> Trees.at(item, "image") != null);
        containers(spec)
            .forEach(
                container ->
                    container.removeItems(
                        "volumeMounts",
                        mount -> volume.text("name").equals(Trees.at(mount, "name"))));
      }
    }
  }

  /** A server gives these defaults to a Pod, but not to a pod template. */
  private static void defaultPod(Part pod) {
    Part spec = pod.at("spec");
    spec.fill("enableServiceLinks", true);
    if (spec.number("terminationGracePeriodSeconds") < 0) {
      spec.set("terminationGracePeriodSeconds", 1);
    }
    ResourceRules.defaultRequests(spec);
    if (spec.isTrue("hostNetwork")) {
      containers(spec)
          .forEach(
              container ->
                  container
                      .items("ports")
                      .forEach(port -> port.fill("hostPort", port.get("containerPort"))));
    }
  }

  private static void prepare(Part pod) {
    SchedulingRules.mergeLabelKeys(pod);
    for (Part container :
        pod.is("spec.os.name", "windows") ? List.<Part>of() : containers(pod.at("spec"))) {
      Map<String, String> profile =
          appArmorProfile(
              pod.at("metadata.annotations").key(APP_ARMOR + container.text("name")).text(""));
      if (!profile.isEmpty() && !profile.equals(pod.get("spec.securityContext.appArmorProfile"))) {
        container.fill("securityContext.appArmorProfile", profile);
      }
    }
  }

  /** The field that an annotation's value stands for; empty if it is malformed. */
  private static Map<String, String> appArmorProfile(String annotation) {
    return switch (annotation) {
      case "runtime/default" -> Map.of("type", "RuntimeDefault");
      case "unconfined" -> Map.of("type", "Unconfined");
      default ->
          annotation.matches("localhost/.+")
              ? Map.of(
                  "type",
                  "Localhost",
                  "localhostProfile",
                  annotation.substring("localhost/".length()))
              : Map.of();
    };
  }

  private static void checkTemplate(Part template) {
    MetadataRules.ofTemplate(template.value(), template.path(), template.context().findings()::add);
    checkAnnotations(
        template.at("metadata.annotations").reportedAt(template.path().then("annotations")),
        template.at("spec"));
    template.forbid("can only be added to a running pod", "spec.ephemeralContainers");
  }

  private static void checkAnnotations(Part annotations, Part spec) {
    for (String key : annotations.map("").keySet()) {
      Part note = annotations.key(key);
      String text = note.text("");
      if (key.equals(MIRROR)) {
        note.invalidIf(!spec.has("nodeName"), "", "needs spec.nodeName");
      } else if (key.equals(DELETION_COST)) {
        note.invalidIf(
            !text.matches("0|[1-9]\\d{0,9}|-\\d{1,10}")
                || Long.parseLong(text) != (int) Long.parseLong(text),
            "",
            "must be a 32-bit integer");
      } else if (key.startsWith(APP_ARMOR)) {
        String name = key.substring(APP_ARMOR.length());
        note.invalidIf(
            spec.items("containers", "initContainers", "ephemeralContainers").stream()
                .noneMatch(container -> container.is("name", name)),
            "",
            "must name a container of the pod");
        note.invalidIf(
            !text.matches("|runtime/default|unconfined|localhost/.*"),
            "",
            "must be runtime/default, unconfined, or localhost/ and a profile");
      }
    }
  }

  private static void checkSpec(Part spec) {
    Set<String> names = new HashSet<>();
    spec.items("containers").forEach(container -> names.add(container.text("name")));
    for (Part init : spec.items("initContainers")) {
      init.reportIf(
          !names.add(init.text("name")),
          Reason.DUPLICATE,
          "name",
          "repeats that of another container");
    }
    spec.reportIf(
        !spec.is("os.name", "", "linux", "windows"),
        Reason.NOT_SUPPORTED,
        "os",
        "must have the name linux or windows");
    ContainerRules.checkInPod(spec);
    VolumeRules.checkUses(spec);
    ResourceRules.checkPod(spec);
    SecurityRules.checkPod(spec);
    if (spec.is("dnsPolicy", "None")) {
      spec.requiredIf(
          !spec.has("dnsConfig.nameservers"),
          spec.has("dnsConfig") ? "dnsConfig.nameservers" : "dnsConfig",
          "must name a server when dnsPolicy is None");
    }
    if (spec.has("dnsConfig")) {
      spec.invalidIf(
          spec.items("dnsConfig.searches").stream()
                  .mapToInt(domain -> domain.text("").length() + 1)
                  .sum()
              > 2049,
          "dnsConfig.searches",
          "must have at most 2048 characters in all");
    }
    Set<List<String>> spreads = new HashSet<>();
    for (Part spread : spec.items("topologySpreadConstraints")) {
      spread.reportIf(
          !spreads.add(List.of(spread.text("topologyKey"), spread.text("whenUnsatisfiable"))),
          Reason.DUPLICATE,
          "",
          "repeats the topologyKey and whenUnsatisfiable of an earlier item");
    }
  }

  private static void checkPod(Part pod) {
    Part spec = pod.at("spec");
    checkAnnotations(pod.at("metadata.annotations"), spec);
    for (Part container : containers(spec)) {
      container.invalidIf(
          !container.text("image").equals(container.text("image").strip()),
          "image",
          "must have no white space at either end");
    }
    for (Part volume : spec.items("volumes")) {
      volume.invalidIf(
          volume.has("ephemeral")
              && pod.text("metadata.name").length() + volume.text("name").length() >= 253,
          "name",
          "is too long to follow the pod's name in that of a claim");
    }
    if (pod.isUpdate()) {
      checkUpdate(spec);
      Part notes = pod.at("metadata.annotations");
      Stream.concat(notes.map("").keySet().stream(), notes.old().map("").keySet().stream())
          .filter(key -> key.startsWith(APP_ARMOR) || key.equals(MIRROR))
          .map(notes::key)
          .forEach(note -> note.forbiddenIf(note.isChanged(), "", "is immutable"));
    } else {
      spec.forbid("can only be added to a running pod", "ephemeralContainers");
      spec.forbiddenIf(
          spec.has("nodeName") && spec.has("schedulingGates"),
          "nodeName",
          "must not be set while there are schedulingGates");
    }
  }

  /** An admission plugin gives two tolerations to each pod that has none for their taints. */
  private static boolean isAddedAgain(Part had, List<Part> tolerations) {
    return had.is("key", "node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")
        && had.is("operator", "Exists")
        && had.is("effect", "NoExecute")
        && tolerations.stream()
            .noneMatch(
                kept -> kept.is("key", "", had.text("key")) && kept.is("effect", "", "NoExecute"));
  }

  private static void checkUpdate(Part spec) {
    Part old = spec.old();
    for (String list : List.of("containers", "initContainers")) {
      spec.forbiddenIf(
          spec.list(list).size() != old.list(list).size(),
          list,
          "is immutable in its number of items");
    }
    String deadline = "activeDeadlineSeconds";
    spec.invalidIf(
        old.has(deadline) && (!spec.has(deadline) || spec.number(deadline) > old.number(deadline)),
        deadline,
        "may only be lowered once it is set");

    List<Part> tolerations = spec.items("tolerations");
    boolean losesOne =
        old.items("tolerations").stream()
            .filter(had -> !isAddedAgain(had, tolerations))
            .anyMatch(
                had ->
                    tolerations.stream()
                        .noneMatch(
                            kept ->
                                Stream.of("key", "operator", "value", "effect")
                                    .allMatch(field -> kept.is(field, had.text(field)))));
    spec.forbiddenIf(
        losesOne, "tolerations", "may only gain items, and change their tolerationSeconds");
    for (Part gate : spec.items("schedulingGates")) {
      gate.forbiddenIf(
          !old.list("schedulingGates").contains(gate.value()),
          "name",
          "may be removed from a pod, but not added");
    }
    List<String> mutable =
        new ArrayList<>(
            List.of(
                "containers.*.image",
                "initContainers.*.image",
                deadline,
                "tolerations",
                "schedulingGates"));
    // An admission plugin puts these back, if the update leaves them out.
    Stream.of("priority", "preemptionPolicy")
        .filter(field -> !spec.has(field))
        .forEach(mutable::add);
    if (old.has("schedulingGates")) {
      mutable.addAll(List.of("nodeSelector", "affinity.nodeAffinity"));
      spec.invalidIf(
          !spec.map("nodeSelector").entrySet().containsAll(old.map("nodeSelector").entrySet()),
          "nodeSelector",
          "may only gain entries");
      SchedulingRules.checkNarrowing(
          spec.at(
              "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"));
    }
    spec.forbiddenIf(
        spec.isChanged(mutable.toArray(String[]::new)),
        "",
        "is immutable, but for images, activeDeadlineSeconds and new tolerations");
  }
}
