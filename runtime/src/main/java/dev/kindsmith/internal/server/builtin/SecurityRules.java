package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.List;
import java.util.Objects;

/** The relations between the security settings of a pod and of its containers. */
final class SecurityRules {

  private static final String[] LINUX_POD = {
    "appArmorProfile",
    "seLinuxOptions",
    "seccompProfile",
    "fsGroup",
    "fsGroupChangePolicy",
    "sysctls",
    "runAsUser",
    "runAsGroup",
    "supplementalGroups",
    "supplementalGroupsPolicy",
    "seLinuxChangePolicy"
  };
  private static final String[] LINUX_CONTAINER = {
    "appArmorProfile",
    "seLinuxOptions",
    "seccompProfile",
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
    "runAsUser",
    "runAsGroup"
  };
  private static final String HOST_PROCESS = "securityContext.windowsOptions.hostProcess";

  private SecurityRules() {}

  static void addTo(Relations all) {
    all.add(Stage.CHECK, "SeccompProfile AppArmorProfile", SecurityRules::checkProfile);
    all.add(
        Stage.CHECK,
        "AppArmorProfile",
        profile -> {
          String name = profile.text("localhostProfile");
          profile.invalidIf(
              profile.has("localhostProfile")
                  && (name.isEmpty() || !name.equals(name.strip()) || name.length() > 4095),
              "localhostProfile",
              "must be 1 to 4095 characters, with no white space at either end");
        });
    all.add(
        Stage.CHECK,
        "SecurityContext",
        context ->
            context.invalidIf(
                context.isFalse("allowPrivilegeEscalation")
                    && (context.isTrue("privileged")
                        || context.list("capabilities.add").contains("CAP_SYS_ADMIN")),
                "",
                "must allow privilege escalation if it is privileged or adds CAP_SYS_ADMIN"));
    all.add(
        Stage.CHECK,
        "WindowsSecurityContextOptions",
        options ->
            options.invalidIf(
                options.has("runAsUserName")
                    && !options
                        .text("runAsUserName")
                        .matches(
                            "([^\\\\/:*?\"<>|\\p{Cntrl}]{1,255}\\\\)?(?![. ]*$)[^\"/\\\\:;|=,+*?<>@\\[\\]\\p{Cntrl}]{1,104}"),
                "runAsUserName",
                "must be a Windows user's name, after an optional domain and a backslash"));
  }

  private static void checkProfile(Part profile) {
    boolean isLocal = profile.is("type", "Localhost");
    profile.requiredIf(
        isLocal && !profile.has("localhostProfile"),
        "localhostProfile",
        "is required when type is Localhost");
    profile.invalidIf(
        !isLocal && profile.has("localhostProfile"),
        "localhostProfile",
        "is only for the type Localhost");
  }

  static void checkPod(Part spec) {
    List<Part> containers = PodRules.containers(spec);
    // A server's own struct has the host's namespaces in the security context.
    spec.invalidIf(
        spec.isTrue("shareProcessNamespace") && spec.isTrue("hostPID"),
        "securityContext.shareProcessNamespace",
        "must not be true beside hostPID");
    boolean hasOwnUsers = spec.isFalse("hostUsers");
    for (String shared :
        hasOwnUsers ? List.of("hostNetwork", "hostPID", "hostIPC") : List.<String>of()) {
      // From 1.35 a feature gate allows the host's network.
      spec.forbiddenIf(
          spec.isTrue(shared) && (spec.minor() < 35 || !shared.equals("hostNetwork")),
          shared,
          "must not be true when hostUsers is false");
    }
    for (Part container : containers) {
      container.forbiddenIf(
          hasOwnUsers && container.has("volumeDevices"),
          "volumeDevices",
          "must not be set when hostUsers is false");
      container.invalidIf(
          !hasOwnUsers && container.is("securityContext.procMount", "Unmasked"),
          "securityContext.procMount",
          "may be Unmasked only when hostUsers is false");
    }
    for (Part sysctl : spec.items("securityContext.sysctls")) {
      String name = sysctl.text("name").replace('/', '.');
      sysctl.invalidIf(
          spec.isTrue("hostNetwork") && name.startsWith("net."),
          "name",
          "must not be a network setting when hostNetwork is true");
      sysctl.invalidIf(
          spec.isTrue("hostIPC")
              && name.matches(
                  "kernel\\.(sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)|fs\\.mqueue\\..*"),
          "name",
          "must not be an IPC setting when hostIPC is true");
    }
    checkHostProcesses(spec, containers);
    if (spec.is("os.name", "windows")) {
      String message = "must not be set in a pod for Windows";
      spec.forbid(message, "hostUsers", "hostPID", "hostIPC", "shareProcessNamespace", "resources");
      spec.at("securityContext").forbid(message, LINUX_POD);
      containers.forEach(
          container -> container.at("securityContext").forbid(message, LINUX_CONTAINER));
    } else if (spec.is("os.name", "linux")) {
      String message = "must not be set in a pod for Linux";
      spec.forbid(message, "securityContext.windowsOptions");
      containers.forEach(container -> container.forbid(message, "securityContext.windowsOptions"));
    }
  }

  private static void checkHostProcesses(Part spec, List<Part> containers) {
    Object ofPod = spec.get(HOST_PROCESS);
    int count = 0;
    for (Part container : containers) {
      Object own = container.get(HOST_PROCESS);
      container.invalidIf(
          own != null && ofPod != null && !own.equals(ofPod), HOST_PROCESS, "must equal the pod's");
      count += Objects.equals(own != null ? own : ofPod, true) ? 1 : 0;
    }
    spec.invalidIf(
        count > 0 && count < containers.size(), "", "must have only host processes, or none");
    spec.invalidIf(
        count > 0 && !spec.isTrue("hostNetwork"), "hostNetwork", "must be true for host processes");
  }
}
