package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.Quantity;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.text.LabelSyntax;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The requests and limits of containers and pods. */
final class ResourceRules {
  private static final String HUGE_PAGES = "hugepages-";
  private static final List<String> COMPUTE = List.of("cpu", "memory");
  private static final List<String> SIDES = List.of("limits", "requests");

  private ResourceRules() {}

  /**
   * A request that is left out is the limit; or, for the pod as a whole, what its containers ask
   * for.
   */
  static void defaultRequests(Part spec) {
    for (Part container : PodRules.containers(spec)) {
      container
          .map("resources.limits")
          .forEach((name, limit) -> fillEntry(container.at("resources"), "requests", name, limit));
    }
    Part own = spec.at("resources");
    if (own.has("limits") || own.has("requests")) {
      total(spec, "limits")
          .forEach(
              (name, sum) -> {
                if (name.startsWith(HUGE_PAGES) && !own.map("requests").containsKey(name)) {
                  fillEntry(own, "limits", name, sum.canonical());
                }
              });
    }
    if (own.has("limits")) {
      total(spec, "requests")
          .forEach(
              (name, sum) -> {
                if (COMPUTE.contains(name)) {
                  fillEntry(own, "requests", name, sum.canonical());
                }
              });
      own.map("limits")
          .forEach(
              (name, limit) -> {
                if (isForPod(name)) {
                  fillEntry(own, "requests", name, limit);
                }
              });
    }
  }

  private static void fillEntry(Part resources, String side, String name, @Nullable Object amount) {
    if (!resources.map(side).containsKey(name)) {
      resources.put(side, name, amount);
    }
  }

  private static boolean isForPod(String name) {
    return COMPUTE.contains(name) || name.startsWith(HUGE_PAGES);
  }

  /**
   * The most that the containers need at any one time. Sidecars run beside all that start after
   * them.
   */
  private static Map<String, Quantity> total(Part spec, String side) {
    Map<String, Quantity> running = new HashMap<>();
    Map<String, Quantity> peak = new HashMap<>();
    for (Part container : spec.items("initContainers", "containers")) {
      boolean stays =
          container.is("restartPolicy", "Always")
              || Objects.requireNonNull(container.path().parent()).last().equals("containers");
      Part amounts = container.at("resources").at(side);
      for (String name : amounts.map("").keySet()) {
        Quantity own = amounts.key(name).quantity();
        Quantity sum = running.containsKey(name) ? running.get(name).plus(own) : own;
        if (stays) {
          running.put(name, sum);
        }
        peak.merge(name, sum, (one, other) -> one.compareTo(other) >= 0 ? one : other);
      }
    }
    return peak;
  }

  static String qualityOfService(Part spec) {
    List<Part> holders = spec.has("resources") ? List.of(spec) : PodRules.containers(spec);
    boolean isAnySet = false;
    boolean isGuaranteed = true;
    for (Part holder : holders) {
      for (String name : COMPUTE) {
        BigDecimal limit = holder.at("resources.limits").key(name).amount();
        BigDecimal request = holder.at("resources.requests").key(name).amount();
        isAnySet |= limit.signum() > 0 || request.signum() > 0;
        isGuaranteed &= limit.signum() > 0 && limit.compareTo(request) == 0;
      }
    }
    return !isAnySet ? "BestEffort" : isGuaranteed ? "Guaranteed" : "Burstable";
  }

  static void checkRequirements(Part resources) {
    boolean hasHugePages = false;
    boolean hasCompute = false;
    for (String side : SIDES) {
      for (String name : resources.map(side).keySet()) {
        checkAmount(resources.at(side).key(name), name);
        hasHugePages |= name.startsWith(HUGE_PAGES);
        hasCompute |= COMPUTE.contains(name);
      }
    }
    resources.forbiddenIf(
        hasHugePages && !hasCompute, "", "must have cpu or memory beside huge pages");
    for (String name : resources.map("requests").keySet()) {
      Part limit = resources.at("limits").key(name);
      int order =
          limit.value() == null
              ? 0
              : resources.at("requests").key(name).amount().compareTo(limit.amount());
      if (name.startsWith(HUGE_PAGES) || isExtended(name)) {
        resources.requiredIf(
            limit.value() == null,
            "limits",
            "must have " + name + ", which cannot be overcommitted");
        resources.invalidIf(order != 0, "requests", "must equal the limit for " + name);
      } else if (order > 0) {
        resources.invalidIf(true, "requests", "must not exceed the limit for " + name);
      }
    }
  }

  private static boolean isExtended(String name) {
    return name.contains("/") && !name.contains("kubernetes.io/");
  }

  static void checkAmount(Part amount, String name) {
    BigDecimal number = amount.amount();
    amount.invalidIf(number.signum() < 0, "", "must be at least 0");
    if (COMPUTE.contains(name) || name.equals("ephemeral-storage")) {
      return;
    }
    amount.reportProblem("", LabelSyntax.keyProblem(name));
    if (name.startsWith(HUGE_PAGES)) {
      BigDecimal page = amount.holding(name.substring(HUGE_PAGES.length())).amount();
      amount.invalidIf(
          page.signum() <= 0 || number.setScale(0, RoundingMode.UP).remainder(page).signum() != 0,
          "",
          "must be a whole number of pages");
    } else if (isExtended(name)) {
      amount.invalidIf(name.startsWith("requests."), "", "must not start with \"requests.\"");
      amount.invalidIf(
          number.remainder(BigDecimal.ONE).signum() != 0, "", "must be a whole number");
    } else {
      amount.invalidIf(
          !name.contains("/"),
          "",
          "must be cpu, memory, ephemeral-storage, a size of huge pages, or a name with a domain");
    }
  }

  static void checkPod(Part spec) {
    spec.map("overhead")
        .keySet()
        .forEach(
            name ->
                checkAmount(
                    spec.at("overhead")
                        .key(name)
                        .reportedAt(spec.path().then("overhead").then("limits").then(name)),
                    name));
    List<String> known =
        spec.items("resourceClaims").stream().map(claim -> claim.text("name")).toList();
    for (Part container : PodRules.containers(spec)) {
      checkClaims(container.items("resources.claims"), known);
    }
    Part own = spec.at("resources");
    if (own.value() == null) {
      return;
    }
    own.forbid("is only for a container", "claims");
    for (String side : SIDES) {
      own.map(side)
          .keySet()
          .forEach(
              name ->
                  own.at(side)
                      .key(name)
                      .reportIf(
                          !isForPod(name),
                          Reason.NOT_SUPPORTED,
                          "",
                          "must be cpu, memory or a size of huge pages"));
      total(spec, side)
          .forEach(
              (name, sum) -> {
                Part amount = own.at(side).key(name);
                amount.invalidIf(
                    (side.equals("requests") || name.startsWith(HUGE_PAGES))
                        && amount.value() != null
                        && sum.compareTo(amount.quantity()) > 0,
                    "",
                    "must be at least what the containers have in all");
              });
    }
    for (Part container : spec.items("containers")) {
      for (String name : container.map("resources.limits").keySet()) {
        Part limit = own.at("limits").key(name);
        own.reportedAt(own.path().then("containers").then(container.path().last()).then(name))
            .invalidIf(
                limit.value() != null
                    && container.at("resources.limits").key(name).amount().compareTo(limit.amount())
                        > 0,
                "limits",
                "must not exceed the pod's limit");
      }
    }
  }

  private static void checkClaims(List<Part> claims, List<String> known) {
    Set<List<String>> seen = new HashSet<>();
    for (Part claim : claims) {
      String name = claim.text("name");
      String request = claim.text("request");
      boolean overlaps =
          seen.stream()
              .anyMatch(
                  earlier ->
                      earlier.get(0).equals(name)
                          && (request.isEmpty()
                              || earlier.get(1).isEmpty()
                              || earlier.get(1).equals(request)));
      claim.reportIf(overlaps, Reason.DUPLICATE, "", "repeats an earlier item");
      claim.reportIf(
          !known.contains(name), Reason.NOT_FOUND, "", "must name one of the pod's resourceClaims");
      claim.checkFormatUnlessEmpty("request", TextFormat.LABEL);
      seen.add(List.of(name, request));
    }
  }

  static void checkDivisor(Part selector) {
    if (selector.at("divisor").amount().signum() != 0) {
      boolean isCpu = selector.text("resource").endsWith(".cpu");
      selector.invalidIf(
          !selector.text("divisor").matches(isCpu ? "1m?" : "1(k|[MGTPE]|[KMGTPE]i)?"),
          "divisor",
          isCpu ? "must be 1 or 1m" : "must be 1 of a unit, such as 1Mi");
    }
  }
}
