package dev.kindsmith.processor.operator;

import static dev.kindsmith.common.value.Trees.present;

import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.text.WebhookPaths;
import dev.kindsmith.common.value.Trees;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lets a server call an operator's webhooks: a Service, a certificate and registrations. */
record WebhookObjects(OperatorObjects objects) {
  private static final String CERT_MANAGER = "cert-manager.io/v1";
  private static final String NAMESPACE_NAME = "kubernetes.io/metadata.name";

  /** The name of the Service, the Issuer and the Certificate. */
  private String name() {
    return objects.operator().name() + "-webhooks";
  }

  String tlsSecret() {
    return name() + "-tls";
  }

  Map<String, Object> service() {
    return objects.local(
        "v1",
        "Service",
        name(),
        "spec",
        present(
            "selector",
            objects.labels(),
            "ports",
            List.of(present("name", "https", "port", 443, "targetPort", "webhooks"))));
  }

  List<Map<String, Object>> issuerAndCertificate() {
    String host = name() + "." + objects.operator().namespace() + ".svc";
    return List.of(
        objects.local(CERT_MANAGER, "Issuer", name(), "spec", present("selfSigned", present())),
        objects.local(
            CERT_MANAGER,
            "Certificate",
            name(),
            "spec",
            present(
                "secretName", tlsSecret(),
                "secretTemplate", present("labels", objects.labels()),
                "dnsNames", List.of(host),
                // A certificate with no subject has no issuer name either, which Java refuses to
                // read.
                "subject", present("organizations", List.of(objects.operator().name())),
                "issuerRef", present("kind", "Issuer", "name", name()))));
  }

  List<Map<String, Object>> configurations() {
    OperatorModel operator = objects.operator();
    return Stream.concat(
            configuration(
                "Mutating",
                operator.mutated(),
                id -> WebhookPaths.mutating(id.group(), id.version(), id.kind())),
            configuration(
                "Validating",
                operator.validated(),
                id -> WebhookPaths.validating(id.group(), id.version(), id.kind())))
        .toList();
  }

  private Stream<Map<String, Object>> configuration(
      String purpose, List<UsedKind> kinds, Function<GroupVersionKind, String> path) {
    Map<String, Object> configuration =
        objects.object(
            "admissionregistration.k8s.io/v1",
            purpose + "WebhookConfiguration",
            objects.sharedName(),
            null,
            "webhooks",
            kinds.stream().map(kind -> webhook(kind, path.apply(kind.id()))).toList());
    trustTheCertificate(configuration);
    return Stream.of(configuration).filter(unused -> !kinds.isEmpty());
  }

  private Map<String, Object> webhook(UsedKind kind, String path) {
    OperatorModel operator = objects.operator();
    boolean isBuiltIn = kind.type().serving().builtIn();
    boolean isConfined = operator.ownNamespaceOnly() && kind.isNamespaced();
    // While the operator is down its webhooks refuse every write. They must therefore pass by its
    // own objects, and by the cluster's networking and DNS, without which its pod cannot start.
    Map<String, Object> namespaces =
        isConfined
            ? selector(NAMESPACE_NAME, "In", List.of(operator.namespace()))
            : isBuiltIn
                ? selector(
                    NAMESPACE_NAME,
                    "NotIn",
                    Stream.of("kube-system", operator.namespace()).distinct().toList())
                : null;
    return present(
        "name",
        Stream.of(kind.plural(), kind.id().version(), kind.group(), operator.name())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(".")),
        "admissionReviewVersions",
        List.of("v1"),
        "clientConfig",
        clientConfig(path),
        "rules",
        List.of(
            present(
                "apiGroups", List.of(kind.group()),
                "apiVersions", List.of(kind.id().version()),
                "resources", List.of(kind.plural()),
                "operations", List.of("CREATE", "UPDATE"))),
        "namespaceSelector",
        namespaces,
        "objectSelector",
        isConfined && isBuiltIn
            ? selector(OperatorObjects.NAME_LABEL, "NotIn", List.of(operator.name()))
            : null,
        "failurePolicy",
        "Fail",
        "sideEffects",
        "None");
  }

  private static Map<String, Object> selector(String label, String operator, List<String> values) {
    return present(
        "matchExpressions", List.of(present("key", label, "operator", operator, "values", values)));
  }

  /**
   * Points a CRD's conversion at the operator, if it goes to a Service, and says whether it did.
   */
  boolean serveConversionOf(Map<String, @Nullable Object> crd) {
    if (Trees.at(crd, "spec", "conversion", "webhook", "clientConfig", "service") == null) {
      return false;
    }
    Trees.object(Trees.at(crd, "spec", "conversion", "webhook"))
        .put("clientConfig", clientConfig(WebhookPaths.CONVERSION));
    trustTheCertificate(crd);
    return true;
  }

  private Map<String, Object> clientConfig(String path) {
    return present(
        "service",
        present(
            "name",
            name(),
            "namespace",
            objects.operator().namespace(),
            "path",
            path,
            "port",
            443));
  }

  /** cert-manager keeps the {@code caBundle} of an object with this annotation up to date. */
  private void trustTheCertificate(Map<String, ?> object) {
    Trees.objectIn(Trees.object(object.get("metadata")), "annotations")
        .put("cert-manager.io/inject-ca-from", objects.operator().namespace() + "/" + name());
  }
}
