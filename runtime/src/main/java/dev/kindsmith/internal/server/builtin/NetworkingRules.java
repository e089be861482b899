package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Addresses;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.List;
import java.util.stream.Stream;

/** The relations between the fields of an Ingress and of a NetworkPolicy. */
final class NetworkingRules {

  private NetworkingRules() {}

  static void addTo(Relations all) {
    all.add(
        Stage.CHECK,
        "IngressSpec",
        spec ->
            spec.invalidIf(
                !spec.has("rules") && !spec.has("defaultBackend"),
                "",
                "one of defaultBackend, rules must be set"));
    all.add(Stage.CHECK, "HTTPIngressPath", NetworkingRules::checkPath);
    all.add(Stage.CHECK, "IngressBackend", NetworkingRules::checkBackend);
    all.add(
        Stage.CHECK_OBJECT,
        "Ingress",
        ingress -> {
          Part named = ingress.at("metadata.annotations").key("kubernetes.io/ingress.class");
          named
              .reportedAt(ValuePath.parse("annotations.kubernetes.io/ingress.class"))
              .invalidIf(
                  !ingress.isUpdate()
                      && named.value() != null
                      && ingress.has("spec.ingressClassName")
                      && !named.is("", ingress.text("spec.ingressClassName")),
                  "",
                  "must equal ingressClassName");
        });
    all.add(
        Stage.DEFAULT,
        "NetworkPolicySpec",
        spec ->
            spec.fill(
                "policyTypes",
                spec.has("egress") ? List.of("Ingress", "Egress") : List.of("Ingress")));
    all.add(
        Stage.CHECK,
        "NetworkPolicyPort",
        port ->
            port.invalidIf(
                port.has("endPort")
                    && !(port.get("port") instanceof Number
                        && port.number("port") <= port.number("endPort")),
                "endPort",
                "needs a port that is a number, and no greater than it"));
    all.add(
        Stage.CHECK,
        "NetworkPolicyPeer",
        peer -> {
          peer.requiredIf(
              peer.map("").isEmpty(),
              "",
              "one of podSelector, namespaceSelector, ipBlock must be set");
          peer.forbiddenIf(
              peer.has("ipBlock") && peer.map("").size() > 1,
              "",
              "must have no selector beside ipBlock");
        });
    all.add(
        Stage.CHECK,
        "IPBlock",
        block ->
            block
                .items("except")
                .forEach(
                    hole ->
                        hole.invalidIf(
                            !isInside(hole.text(""), block.text("cidr")),
                            "",
                            "must lie inside cidr, and be smaller")));
  }

  private static void checkPath(Part rule) {
    String path = rule.text("path");
    if (rule.is("pathType", "Exact", "Prefix")) {
      rule.invalidIf(!path.startsWith("/"), "path", "must start with '/'");
      rule.invalidIf(
          path.matches("(?s).*(//|/\\.\\.?(/|\\z)|%2[fF]).*"),
          "path",
          "must have no empty step, no step '.' or '..', and no escaped '/'");
    } else {
      rule.invalidIf(!path.isEmpty() && !path.startsWith("/"), "path", "must start with '/'");
    }
  }

  private static void checkBackend(Part backend) {
    Part service = backend.at("service");
    if (service.value() != null) {
      // From 1.36 the name of a Service may start with a digit.
      service.checkFormatUnlessEmpty(
          "name", backend.minor() < 36 ? TextFormat.LETTER_LABEL : TextFormat.LABEL);
      backend.invalidIf(
          service.has("port.name") == service.has("port.number"),
          "",
          "exactly one of name, number must be set in the service's port");
    }
    Part resource = backend.at("resource");
    if (resource.has("apiGroup")) {
      resource.checkFormat("apiGroup", TextFormat.SUBDOMAIN);
    }
    Stream.of("kind", "name")
        .forEach(field -> resource.checkFormat(field, TextFormat.PATH_SEGMENT));
  }

  /** Whether one block is a smaller part of another. A malformed one is reported by its format. */
  private static boolean isInside(String inner, String outer) {
    if (TextFormat.CIDR.problemWith(inner) != null || TextFormat.CIDR.problemWith(outer) != null) {
      return true;
    }
    String small = Addresses.networkBits(inner);
    String large = Addresses.networkBits(outer);
    return inner.contains(":") == outer.contains(":")
        && small.length() > large.length()
        && small.startsWith(large);
  }
}
