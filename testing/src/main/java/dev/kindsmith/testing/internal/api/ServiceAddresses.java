package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a Service what a cluster with only IPv4 allocates: its address, its families and its node
 * ports.
 */
final class ServiceAddresses {
  private static final int FIRST_NODE_PORT = 30_000;
  private static final int LAST_NODE_PORT = 32_767;

  /** Like a server, this leaves the first ports to those who ask for one by number. */
  private static final int FIRST_CHOSEN_PORT = 30_086;

  /** Shares no factor with the size of either range. */
  private static final int STRIDE = 101;

  private final ObjectStore store;
  private final HostedKind kind;

  private final ObjectKey key;

  /** The addresses and ports that this write has asked for or been given, as text. */
  private final Set<String> claimed = new HashSet<>();

  private ServiceAddresses(ObjectStore store, HostedKind kind, ObjectKey key) {
    this.store = store;
    this.kind = kind;
    this.key = key;
  }

  /** Fills in what the Service lacks, or refuses it. Any other object is left alone. */
  static void allocate(ObjectStore store, HostedKind kind, Map<String, @Nullable Object> service) {
    if (!kind.resource().equals("services")
        || "ExternalName".equals(Trees.at(service, "spec", "type"))) {
      return;
    }
    ServiceAddresses addresses = new ServiceAddresses(store, kind, kind.keyOf(service));
    addresses.allocateAddress(Trees.objectIn(service, "spec"));
    addresses.allocatePorts(Trees.objectIn(service, "spec"));
  }

  private boolean isTaken(@Nullable Object addressOrPort) {
    String text = String.valueOf(addressOrPort);
    return claimed.contains(text)
        || store.servicesWith(text).stream().anyMatch(other -> !other.equals(key));
  }

  private void allocateAddress(Map<String, @Nullable Object> spec) {
    if (isTaken(spec.get("clusterIP"))) {
      throw refusal(ValuePath.parse("spec.clusterIPs"), "is already allocated");
    }
    spec.computeIfAbsent(
        "clusterIP",
        absent ->
            free(256, 1 << 16, n -> "10.96." + (n >> 8) + "." + (n & 255), "spec.clusterIPs"));
    spec.putIfAbsent("clusterIPs", List.of(String.valueOf(spec.get("clusterIP"))));
    boolean hasBothFamilies = "None".equals(spec.get("clusterIP")) && spec.get("selector") == null;
    spec.putIfAbsent("ipFamilyPolicy", hasBothFamilies ? "RequireDualStack" : "SingleStack");
    spec.putIfAbsent(
        "ipFamilies",
        hasBothFamilies && !"SingleStack".equals(spec.get("ipFamilyPolicy"))
            ? List.of("IPv4", "IPv6")
            : List.of("IPv4"));
  }

  private void allocatePorts(Map<String, @Nullable Object> spec) {
    List<?> ports = Trees.array(spec.get("ports"));
    for (int i = 0; i < ports.size(); i++) {
      checkAsked(
          Trees.at(ports.get(i), "nodePort"),
          ValuePath.of(List.of("spec", "ports", i, "nodePort")));
    }
    checkAsked(spec.get("healthCheckNodePort"), ValuePath.parse("spec.healthCheckNodePort"));
    claimed.addAll(ObjectStore.addressesIn(spec));
    boolean isBalancer = "LoadBalancer".equals(spec.get("type"));
    if ("NodePort".equals(spec.get("type"))
        || (isBalancer && !Objects.equals(spec.get("allocateLoadBalancerNodePorts"), false))) {
      ports.forEach(port -> Trees.object(port).computeIfAbsent("nodePort", absent -> freePort()));
    }
    if (isBalancer && "Local".equals(spec.get("externalTrafficPolicy"))) {
      spec.computeIfAbsent("healthCheckNodePort", absent -> freePort());
    }
  }

  private void checkAsked(@Nullable Object port, ValuePath path) {
    if (port instanceof Number number
        && (number.longValue() < FIRST_NODE_PORT || number.longValue() > LAST_NODE_PORT)) {
      throw refusal(path, "must be from " + FIRST_NODE_PORT + " to " + LAST_NODE_PORT);
    } else if (isTaken(port)) {
      throw refusal(path, "is already allocated");
    }
  }

  private Integer freePort() {
    return Integer.valueOf(
        free(FIRST_CHOSEN_PORT, LAST_NODE_PORT + 1, Integer::toString, "spec.ports"));
  }

  /** Each write starts somewhere else, so as not to pass all that earlier writes took. */
  private String free(int from, int to, IntFunction<String> spelling, String path) {
    long start = store.version() * STRIDE;
    String found =
        IntStream.range(0, to - from)
            .mapToObj(step -> spelling.apply(from + Math.floorMod(start + step, to - from)))
            .filter(candidate -> !isTaken(candidate))
            .findFirst()
            .orElseThrow(
                () -> refusal(ValuePath.parse(path), "cannot be allocated, as all are taken"));
    claimed.add(found);
    return found;
  }

  private ApiError refusal(ValuePath path, String problem) {
    return ApiError.invalid(kind, key.name(), List.of(new Finding(path, problem)));
  }
}
