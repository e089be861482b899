package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.internal.server.builtin.Relations.Stage;

/** The relations between the fields of roles and their bindings. */
final class RbacRules {

  private static final String GROUP = "rbac.authorization.k8s.io";

  private RbacRules() {}

  static void addTo(Relations all) {
    all.add(
        Stage.DEFAULT,
        "Subject",
        subject -> subject.fill("apiGroup", subject.is("kind", "User", "Group") ? GROUP : null));
    all.add(Stage.CHECK, "PolicyRule", RbacRules::checkRule);
    all.add(
        Stage.CHECK,
        "Subject",
        subject -> {
          if (subject.is("kind", "ServiceAccount")) {
            subject.checkFormatUnlessEmpty("name", TextFormat.SUBDOMAIN);
            subject.reportIf(
                subject.has("apiGroup"),
                Reason.NOT_SUPPORTED,
                "apiGroup",
                "must be empty for a ServiceAccount");
          } else if (subject.is("kind", "User", "Group")) {
            subject.checkOneOf("apiGroup", GROUP);
          }
        });
    all.add(
        Stage.CHECK_OBJECT,
        "Role",
        role ->
            role.items("rules")
                .forEach(
                    rule ->
                        rule.invalidIf(
                            rule.has("nonResourceURLs"),
                            "nonResourceURLs",
                            "is only for a ClusterRole")));
    all.add(
        Stage.CHECK_OBJECT,
        "ClusterRoleBinding",
        binding -> {
          binding.checkOneOf("roleRef.kind", "ClusterRole");
          binding
              .items("subjects")
              .forEach(
                  subject ->
                      subject.requiredIf(
                          subject.is("kind", "ServiceAccount") && !subject.has("namespace"),
                          "namespace",
                          "is required for a ServiceAccount"));
        });
  }

  private static void checkRule(Part rule) {
    if (rule.has("nonResourceURLs")) {
      rule.invalidIf(
          rule.has("apiGroups") || rule.has("resources") || rule.has("resourceNames"),
          "nonResourceURLs",
          "must not be in one rule with resources");
    } else {
      rule.require("is required, unless there are nonResourceURLs", "apiGroups", "resources");
    }
  }
}
