package dev.kindsmith.testing.internal.kinds;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The short names that kubectl's users type. OpenAPI does not have them. */
public final class BuiltInNames {
  private static final Map<String, String> SHORT_NAMES =
      Stream.of(
              """
              configmaps=cm cronjobs=cj customresourcedefinitions=crd daemonsets=ds
              deployments=deploy endpoints=ep events=ev horizontalpodautoscalers=hpa ingresses=ing
              namespaces=ns networkpolicies=netpol nodes=no persistentvolumeclaims=pvc
              persistentvolumes=pv poddisruptionbudgets=pdb pods=po replicasets=rs
              serviceaccounts=sa services=svc statefulsets=sts storageclasses=sc"""
                  .split("\\s+", -1))
          .map(pair -> pair.split("=", 2))
          .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

  private BuiltInNames() {}

  /** The short name of a common built-in kind. */
  public static Optional<String> shortName(HostedKind kind) {
    return Optional.ofNullable(kind.isBuiltIn() ? SHORT_NAMES.get(kind.type().plural()) : null);
  }
}
