package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The relations between the fields of a Service. */
final class ServiceRules {

  private static final String NONE = "None";
  private static final String SOURCE_RANGES =
      "service.beta.kubernetes.io/load-balancer-source-ranges";

  private ServiceRules() {}

  static void addTo(Relations all) {
    all.add(Stage.DEFAULT, "ServiceSpec", ServiceRules::defaultSpec);
    all.add(Stage.CREATE, "Service", service -> pairAddresses(service.at("spec")));
    all.add(Stage.UPDATE, "Service", service -> prepareUpdate(service.at("spec")));
    all.add(Stage.CHECK, "ServiceSpec", ServiceRules::checkSpec);
    all.add(Stage.CHECK_OBJECT, "Service", ServiceRules::checkService);
  }

  private static boolean hasNodePorts(Part spec) {
    return spec.is("type", "NodePort", "LoadBalancer");
  }

  private static boolean isExternal(Part spec) {
    return hasNodePorts(spec) || (spec.is("type", "ClusterIP") && spec.has("externalIPs"));
  }

  private static boolean hasHealthCheck(Part spec) {
    return spec.is("type", "LoadBalancer") && spec.is("externalTrafficPolicy", "Local");
  }

  private static void defaultSpec(Part spec) {
    if (spec.is("sessionAffinity", NONE)) {
      spec.set("sessionAffinityConfig", null);
    } else if (spec.is("sessionAffinity", "ClientIP")) {
      spec.fill("sessionAffinityConfig.clientIP.timeoutSeconds", 10_800);
    }
    for (Part port : spec.items("ports")) {
      if (port.text("targetPort").isEmpty() && port.number("targetPort") == 0) {
        port.set("targetPort", port.get("port"));
      }
    }
    spec.fill("externalTrafficPolicy", isExternal(spec) ? "Cluster" : null);
    spec.fill("internalTrafficPolicy", "Cluster");
    if (spec.is("type", "ExternalName")) {
      spec.set("internalTrafficPolicy", null);
    }
    spec.fill("allocateLoadBalancerNodePorts", spec.is("type", "LoadBalancer") ? true : null);
  }

  private static void pairAddresses(Part spec) {
    if (spec.has("clusterIP")) {
      spec.fill("clusterIPs", List.of(spec.text("clusterIP")));
    }
  }

  /**
   * An update keeps what was allocated, and loses what its new type has no use for, unless it sets
   * those.
   */
  private static void prepareUpdate(Part spec) {
    Part old = spec.old();
    if (spec.is("type", "ExternalName")) {
      if (!old.is("type", "ExternalName")) {
        dropUnchanged(spec, "clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy");
      }
    } else if (!old.is("type", "ExternalName")) {
      Stream.of("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy")
          .forEach(field -> spec.fill(field, old.get(field)));
      if (spec.at("clusterIP").isChanged() && !spec.at("clusterIPs").isChanged()) {
        spec.set("clusterIPs", null);
      }
    }
    pairAddresses(spec);
    List<Object> oldPorts = nodePorts(old);
    List<Object> taken = nodePorts(spec);
    for (Part port : hasNodePorts(old) ? spec.items("ports") : List.<Part>of()) {
      if (hasNodePorts(spec)) {
        old.items("ports").stream()
            .filter(
                had -> had.is("name", port.text("name")) && !taken.contains(had.get("nodePort")))
            .forEach(had -> port.fill("nodePort", had.get("nodePort")));
      } else if (oldPorts.containsAll(taken)) {
        port.set("nodePort", null);
      }
    }
    if (hasHealthCheck(old) && hasHealthCheck(spec)) {
      spec.fill("healthCheckNodePort", old.get("healthCheckNodePort"));
    } else if (hasHealthCheck(old)) {
      dropUnchanged(spec, "healthCheckNodePort");
    }
    if (old.is("type", "LoadBalancer") && !spec.is("type", "LoadBalancer")) {
      dropUnchanged(spec, "allocateLoadBalancerNodePorts", "loadBalancerClass");
    }
    if (isExternal(old) && !isExternal(spec)) {
      dropUnchanged(spec, "externalTrafficPolicy");
    }
  }

  private static List<Object> nodePorts(Part spec) {
    return spec.items("ports").stream()
        .map(port -> port.get("nodePort"))
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  private static void dropUnchanged(Part spec, String... fields) {
    Stream.of(fields)
        .filter(field -> !spec.at(field).isChanged())
        .forEach(field -> spec.set(field, null));
  }

  private static void checkSpec(Part spec) {
    boolean isHeadless = spec.is("clusterIP", NONE);
    boolean isBalancer = spec.is("type", "LoadBalancer");
    if (spec.is("type", "ExternalName")) {
      spec.forbid(
          "must not be set for the type ExternalName",
          "clusterIPs",
          "ipFamilies",
          "ipFamilyPolicy");
      String name = spec.text("externalName").replaceFirst("\\.$", "");
      spec.requiredIf(name.isEmpty(), "externalName", "is required for the type ExternalName");
      spec.reportProblem(
          "externalName", name.isEmpty() ? null : TextFormat.SUBDOMAIN.problemWith(name));
    } else {
      spec.requiredIf(
          !spec.has("ports") && !isHeadless, "ports", "is required, unless clusterIP is None");
      checkAddresses(spec);
    }
    checkPorts(spec);
    for (Part address : spec.items("externalIPs")) {
      address.invalidIf(
          address
              .text("")
              .matches(
                  "(?i)0\\.0\\.0\\.0|::1?|127\\..*|169\\.254\\..*|224\\.0\\.0\\..*|fe[89ab].:.*|ff.2:.*"),
          "",
          "must not be unspecified, loopback or link-local");
    }
    for (String field : List.of("loadBalancerClass", "allocateLoadBalancerNodePorts")) {
      spec.forbiddenIf(!isBalancer && spec.has(field), field, "is only for the type LoadBalancer");
    }
    Part ranges =
        spec.at("loadBalancerSourceRanges")
            .reportedAt(spec.path().then("LoadBalancerSourceRanges"));
    ranges.forbiddenIf(
        !isBalancer && ranges.value() != null, "", "is only for the type LoadBalancer");
    ranges
        .items("")
        .forEach(
            range -> range.reportProblem("", TextFormat.CIDR.problemWith(range.text("").strip())));
    spec.invalidIf(
        spec.has("externalTrafficPolicy") && !isExternal(spec),
        "externalTrafficPolicy",
        "is only for a Service that can be reached from outside");
    spec.invalidIf(
        spec.has("healthCheckNodePort") && !hasHealthCheck(spec),
        "healthCheckNodePort",
        "is only for a LoadBalancer whose externalTrafficPolicy is Local");
  }

  private static void checkAddresses(Part spec) {
    List<Part> addresses = spec.items("clusterIPs");
    spec.invalidIf(
        !addresses.isEmpty() && !addresses.get(0).is("", spec.text("clusterIP")),
        "clusterIPs",
        "must start with clusterIP");
    spec.invalidIf(
        addresses.size() > (spec.is("clusterIP", NONE) ? 1 : 2)
            || (addresses.size() == 2 && isIpv6(addresses.get(0)) == isIpv6(addresses.get(1))),
        "clusterIPs",
        "must have one address of each family at most, or only None");
    List<Part> families = spec.items("ipFamilies");
    for (int i = 0; i < addresses.size(); i++) {
      Part address = addresses.get(i);
      if (i == 0 && address.is("", NONE)) {
        address.invalidIf(
            hasNodePorts(spec), "", "must not be None for the types NodePort and LoadBalancer");
      } else {
        address.checkFormat("", TextFormat.IP);
        address.invalidIf(
            i < families.size() && isIpv6(address) != families.get(i).is("", "IPv6"),
            "",
            "must be of the family at its place in ipFamilies");
      }
    }
    boolean isKeptDual =
        spec.isUpdate() && !spec.at("clusterIPs").isChanged() && !spec.at("ipFamilies").isChanged();
    // With no policy, only a headless Service that has no selector gets both families.
    boolean isSingle =
        spec.has("ipFamilyPolicy")
            ? spec.is("ipFamilyPolicy", "SingleStack")
            : !spec.is("clusterIP", NONE) || spec.has("selector");
    spec.invalidIf(
        !isKeptDual && isSingle && Math.max(addresses.size(), families.size()) > 1,
        "ipFamilyPolicy",
        "must be PreferDualStack or RequireDualStack for two families");
  }

  private static boolean isIpv6(Part address) {
    return address.text("").contains(":");
  }

  private static void checkPorts(Part spec) {
    List<Part> ports = spec.items("ports");
    Set<String> seen = new HashSet<>();
    for (Part port : ports) {
      port.requiredIf(
          ports.size() > 1 && !port.has("name"),
          "name",
          "is required when there are several ports");
      port.reportIf(
          !seen.add(port.text("protocol") + port.number("port")),
          Reason.DUPLICATE,
          "",
          "repeats the port and protocol of an earlier item");
      if (port.has("nodePort")) {
        port.forbiddenIf(
            spec.is("type", "ClusterIP"), "nodePort", "must not be set for the type ClusterIP");
        port.reportIf(
            !seen.add("node" + port.text("protocol") + port.number("nodePort")),
            Reason.DUPLICATE,
            "nodePort",
            "repeats that of an earlier item");
      }
    }
  }

  private static void checkService(Part service) {
    Part spec = service.at("spec");
    Part ranges = service.at("metadata.annotations").key(SOURCE_RANGES);
    if (ranges.value() != null && !spec.has("loadBalancerSourceRanges")) {
      ranges.forbiddenIf(!spec.is("type", "LoadBalancer"), "", "is only for the type LoadBalancer");
      if (!ranges.text("").isBlank()) {
        Stream.of(ranges.text("").split(",", -1))
            .forEach(range -> ranges.reportProblem("", TextFormat.CIDR.problemWith(range.strip())));
      }
    }
    Part old = spec.old();
    if (!service.isUpdate() || spec.is("type", "ExternalName") || old.is("type", "ExternalName")) {
      return;
    }
    for (String list : List.of("clusterIPs", "ipFamilies")) {
      for (Part item :
          list.equals("ipFamilies") && spec.is("clusterIP", NONE)
              ? List.<Part>of()
              : spec.items(list)) {
        item.invalidIf(item.old().value() != null && item.isChanged(), "", "is immutable");
      }
    }
    if (old.is("type", "LoadBalancer") && spec.is("type", "LoadBalancer")) {
      spec.checkUnchanged("loadBalancerClass");
    }
    spec.forbiddenIf(
        hasHealthCheck(old)
            && hasHealthCheck(spec)
            && old.has("healthCheckNodePort")
            && spec.at("healthCheckNodePort").isChanged(),
        "healthCheckNodePort",
        "is immutable");
  }
}
