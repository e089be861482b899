package dev.kindsmith.testing.internal.admission;

import static dev.kindsmith.common.value.Trees.text;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.http.HttpCall;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Holds operators to their roles, as RBAC and the plugin OwnerReferencesPermissionEnforcement do.
 * Any other client may do anything.
 */
public final class Authorization {
  /** The cluster sets this on each request that comes to an operator's port. */
  private static final String HEADER = "kindsmith-account";

  private static final String RBAC = "rbac.authorization.k8s.io";
  private static final String RULES_REVIEWS =
      "apis/authorization.k8s.io/v1/selfsubjectrulesreviews";
  private static final Pattern ONE_NAME = Pattern.compile("(?:^|,)metadata\\.name==?([^,]+)");

  private final Map<String, OperatorAccount> accounts = new ConcurrentHashMap<>();
  private final HostedKinds kinds;
  private final ObjectStore store;

  public Authorization(HostedKinds kinds, ObjectStore store) {
    this.kinds = kinds;
    this.store = store;
  }

  /** Returns the function that makes a request one of this account's. */
  public UnaryOperator<HttpCall> add(OperatorAccount account) {
    accounts.put(account.user(), account);
    return http -> {
      Map<String, String> headers = new HashMap<>(http.headers());
      headers.put(HEADER, account.user());
      return new HttpCall(http.method(), http.target(), headers, http.body());
    };
  }

  Optional<OperatorAccount> accountOf(HttpCall http) {
    return Optional.ofNullable(accounts.get(http.header(HEADER)));
  }

  /** The Operator SDK asks for its own rules before it tries to become the leader. */
  public static boolean isReviewOfOwnRules(HttpCall http, String path) {
    return path.equals(RULES_REVIEWS) && http.method().equals("POST");
  }

  public Answer reviewOwnRules(HttpCall http) {
    Object review = JsonText.read(http.text());
    String namespace = text(review, "spec", "namespace");
    List<String> all = List.of("*");
    Object rules =
        accountOf(http)
            .<Object>map(account -> account.rulesIn(namespace))
            .orElse(List.of(Map.of("verbs", all, "apiGroups", all, "resources", all)));
    return new Answer(
        201,
        Bodies.present(
            "apiVersion",
            "authorization.k8s.io/v1",
            "kind",
            "SelfSubjectRulesReview",
            "spec",
            Map.of(),
            "status",
            Map.of("resourceRules", rules, "nonResourceRules", List.of(), "incomplete", false)));
  }

  /** Refuses a request whose verb the caller lacks, before anything is looked up. */
  public void check(ApiCall call) {
    String verb =
        switch (call.verb()) {
          case APPLY -> "patch";
          case DELETE_COLLECTION -> "deletecollection";
          default -> call.verb().name().toLowerCase(Locale.ROOT);
        };
    Matcher selected = ONE_NAME.matcher(call.parameter("fieldSelector"));
    boolean isOfOneName = (verb.equals("list") || verb.equals("watch")) && selected.find();
    require(call, Permission.of(verb, call, isOfOneName ? selected.group(1) : call.name()), "");
  }

  /** An apply or a replace that finds no object needs the verb {@code create} too. */
  public void checkCreation(ApiCall call) {
    require(call, Permission.of("create", call, call.name()), "");
  }

  /** Refuses a write for what it holds: owner references, or rights that the caller lacks. */
  public void checkContent(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    if (accountOf(call.http()).isPresent()) {
      checkOwners(call, live, object);
      if (call.kind().type().group().equals(RBAC)) {
        checkEscalation(call, object);
      }
    }
  }

  private void checkOwners(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    List<?> before = Meta.list(live, "ownerReferences");
    List<?> after = Meta.list(object, "ownerReferences");
    if (before.equals(after)) {
      return;
    } else if (live != null) {
      require(
          call,
          Permission.of("delete", call, call.name()),
          ", which a change of owner references needs");
    }
    for (Object owner : after) {
      if (blocks(owner)
          && before.stream()
              .noneMatch(old -> blocks(old) && text(old, "uid").equals(text(owner, "uid")))) {
        HostedKind kind =
            kinds
                .byKind(text(owner, "apiVersion"), text(owner, "kind"))
                .orElseThrow(
                    () ->
                        ApiError.forbidden(
                            call.kind(), call.name(), "the kind of its owner is not served"));
        require(
            call,
            new Permission(
                "update",
                kind.type().group(),
                kind.type().plural() + "/finalizers",
                text(owner, "name"),
                kind.type().isNamespaced() ? call.namespace() : ""),
            ", which blockOwnerDeletion needs");
      }
    }
  }

  /** Nobody may write or bind a role that gives more than they have, without a verb for that. */
  private void checkEscalation(ApiCall call, Map<String, @Nullable Object> object) {
    Object reference = object.get("roleRef");
    String roles =
        reference == null
            ? call.kind().type().plural()
            : text(reference, "kind").toLowerCase(Locale.ROOT) + "s";
    String name = reference == null ? call.name() : text(reference, "name");
    Permission exemption =
        new Permission(
            reference == null ? "escalate" : "bind", RBAC, roles, name, call.namespace());
    if (accountOf(call.http()).orElseThrow().may(exemption)) {
      return;
    }
    Object role =
        reference == null
            ? object
            : store.get(
                new ObjectKey(
                    roles + "." + RBAC, roles.equals("roles") ? call.namespace() : "", name));
    if (role == null) {
      throw new ApiError(404, "The role " + name + " must exist before it is bound.");
    }
    Trees.array(Trees.at(role, "rules")).stream()
        .flatMap(rule -> Permission.givenBy(rule, call.namespace()))
        .forEach(given -> require(call, given, ", and so cannot give that to others"));
  }

  private void require(ApiCall call, Permission needed, String why) {
    OperatorAccount account = accountOf(call.http()).orElse(null);
    if (account != null && !account.may(needed)) {
      throw ApiError.forbidden(
          call.kind(),
          call.name(),
          "%s may not %s%s. Add it to the access of its @K8sOperator."
              .formatted(account.user(), needed, why));
    }
  }

  private static boolean blocks(@Nullable Object owner) {
    return Trees.isTrue(owner, "blockOwnerDeletion");
  }
}
