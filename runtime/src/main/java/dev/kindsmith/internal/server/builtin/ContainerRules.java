package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The relations between the fields of a container, and between it and its pod. */
final class ContainerRules {

  private static final List<String> PROBES =
      List.of("livenessProbe", "readinessProbe", "startupProbe");
  private static final List<String> HOOKS = List.of("lifecycle.postStart", "lifecycle.preStop");
  private static final Pattern SUBSCRIPT =
      Pattern.compile("metadata\\.(labels|annotations)\\['(.*)']");

  /** The shape of a reference that a server can split into its name, tag and digest. */
  private static final Pattern IMAGE =
      Pattern.compile(
          "(?![0-9a-f]{64}$)(?=[^@]{1,237}(?:[:@]|$))(?:(?:[A-Za-z0-9][-.A-Za-z0-9]*+|\\[[:0-9a-fA-F]++])(?::\\d++)?/)?"
              + "[a-z0-9]++(?:(?:[./]|__?|-++)[a-z0-9]++)*+"
              + "(?::(?<tag>\\w[\\w.-]{0,127}))?(?<digest>@sha(?:256:[0-9a-f]{64}|384:[0-9a-f]{96}|512:[0-9a-f]{128}))?");

  private ContainerRules() {}

  static void addTo(Relations all) {
    all.add(
        Stage.DEFAULT,
        "Container EphemeralContainer",
        container -> defaultPullPolicy(container, "image", "imagePullPolicy"));
    all.add(
        Stage.DEFAULT,
        "ImageVolumeSource",
        volume -> defaultPullPolicy(volume, "reference", "pullPolicy"));
    all.add(Stage.CHECK, "Container", ContainerRules::checkProbes);
    all.add(Stage.CHECK, "ResourceRequirements", ResourceRules::checkRequirements);
    all.add(Stage.CHECK, "ResourceFieldSelector", ResourceRules::checkDivisor);
    all.add(
        Stage.CHECK,
        "HTTPGetAction",
        action ->
            action
                .items("httpHeaders")
                .forEach(
                    header ->
                        header
                            .reportedAt(action.path().then("httpHeaders"))
                            .reportProblem(
                                "", TextFormat.HEADER_NAME.problemWith(header.text("name")))));
    all.add(
        Stage.CHECK,
        "EnvVarSource",
        source ->
            checkFieldRef(
                source.at("fieldRef"),
                "metadata.name",
                "metadata.namespace",
                "metadata.uid",
                "spec.nodeName",
                "spec.serviceAccountName",
                "status.hostIP",
                "status.hostIPs",
                "status.podIP",
                "status.podIPs"));
  }

  /** An image is pulled each time if its tag is {@code latest}, which is also what no tag means. */
  private static void defaultPullPolicy(Part holder, String image, String policy) {
    if (!holder.has(policy)) {
      Matcher parts = IMAGE.matcher(holder.text(image));
      boolean isLatest =
          parts.matches()
              && (parts.group("tag") == null
                  ? parts.group("digest") == null
                  : parts.group("tag").equals("latest"));
      holder.set(policy, isLatest ? "Always" : "IfNotPresent");
    }
  }

  /** Checks a reference to the pod's own fields, which may also name one label or annotation. */
  static void checkFieldRef(Part reference, String... allowed) {
    String path =
        reference.is("fieldPath", "spec.host") ? "spec.nodeName" : reference.text("fieldPath");
    Matcher subscript = SUBSCRIPT.matcher(path);
    if (path.isEmpty()) {
      return;
    } else if (!reference.is("apiVersion", "v1")) {
      reference.invalidIf(true, "fieldPath", "needs the apiVersion v1");
    } else if (subscript.matches()) {
      String key =
          subscript.group(1).equals("labels")
              ? subscript.group(2)
              : subscript.group(2).toLowerCase(Locale.ROOT);
      reference.invalidIf(LabelSyntax.keyProblem(key) != null, "", "must name a valid key");
    } else if (!List.of(allowed).contains(path)) {
      reference.checkOneOf("fieldPath", allowed);
    }
  }

  private static void checkProbes(Part container) {
    for (String name : PROBES) {
      Part probe = container.at(name);
      if (name.equals("readinessProbe")) {
        probe.invalidIf(
            probe.has("terminationGracePeriodSeconds"),
            "terminationGracePeriodSeconds",
            "must not be set on a readiness probe");
      } else {
        probe.invalidIf(probe.number("successThreshold") > 1, "successThreshold", "must be 1");
      }
    }
    for (Part source : container.items("envFrom")) {
      container.invalidIf(
          source.has("configMapRef") == source.has("secretRef"),
          "envFrom",
          "each item must have exactly one of configMapRef, secretRef");
    }
  }

  /** Checks what depends on the pod that the containers are in. */
  static void checkInPod(Part spec) {
    Set<String> hostPorts = new HashSet<>();
    for (Part container : spec.items("containers")) {

      checkCommon(container, spec, hostPorts);
      for (Part port : spec.isTrue("hostNetwork") ? container.items("ports") : List.<Part>of()) {
        port.invalidIf(
            port.has("hostPort") && port.number("hostPort") != port.number("containerPort"),
            "hostPort",
            "must equal containerPort when hostNetwork is true");
      }
    }
    for (Part init : spec.items("initContainers")) {
      // They run one at a time, so each may use the same ports.
      checkCommon(init, spec, new HashSet<>());

      if (!init.is("restartPolicy", "Always")) {
        init.forbid(
            "is only for an init container whose restartPolicy is Always",
            "lifecycle",
            "livenessProbe",
            "readinessProbe",
            "startupProbe");
      }
    }
  }

  private static void checkCommon(Part container, Part spec, Set<String> hostPorts) {
    if (container.has("restartPolicy")) {
      container.checkOneOf("restartPolicy", "Always", "OnFailure", "Never");
    }
    for (Part port : container.items("ports")) {
      port.reportIf(
          port.has("hostPort")
              && !hostPorts.add(
                  port.text("protocol")
                      + "/"
                      + port.text("hostIP")
                      + "/"
                      + port.number("hostPort")),
          Reason.DUPLICATE,
          "hostPort",
          "repeats that of an earlier port");
    }
    for (String hook : container.has("lifecycle") ? HOOKS : List.<String>of()) {
      Part sleep = container.at(hook).at("sleep");
      sleep.invalidIf(
          sleep.value() != null
              && (sleep.number("seconds") < 0
                  || sleep.number("seconds") > spec.number("terminationGracePeriodSeconds")),
          "",
          "must last from 0 seconds to terminationGracePeriodSeconds");
    }
    Set<String> resized = new HashSet<>();
    for (Part policy : container.items("resizePolicy")) {
      Part list = container.at("resizePolicy");
      policy.reportIf(
          !resized.add(policy.text("resourceName")),
          Reason.DUPLICATE,
          "",
          "repeats the resourceName of an earlier item");
      list.reportIf(
          !policy.is("resourceName", "cpu", "memory"),
          Reason.NOT_SUPPORTED,
          "",
          "each resourceName must be cpu or memory");
      list.reportIf(
          !policy.is("restartPolicy", "NotRequired", "RestartContainer"),
          Reason.NOT_SUPPORTED,
          "",
          "each restartPolicy must be NotRequired or RestartContainer");
      list.invalidIf(
          spec.is("restartPolicy", "Never") && policy.is("restartPolicy", "RestartContainer"),
          "",
          "must not restart a container of a pod whose restartPolicy is Never");
    }
  }
}
