package dev.kindsmith.testing.internal.request;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.value.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The options of a delete.
 *
 * @param policy {@code Orphan}, {@code Background}, {@code Foreground}, or empty for the default
 * @param uid what the object's must be, or null
 * @param resourceVersion what the object's must be, or null
 * @param gracePeriod in seconds, or null for the object's own
 */
public record DeleteRequest(
    String policy,
    @Nullable Object uid,
    @Nullable Object resourceVersion,
    @Nullable Long gracePeriod,
    boolean isDryRun) {
  private static final List<String> POLICIES = List.of("Foreground", "Background", "Orphan");

  public static DeleteRequest withPolicy(String policy) {
    return new DeleteRequest(policy, null, null, null, false);
  }

  /** The options in the body; or, if there is no body, in the query. */
  public static DeleteRequest of(ApiCall call) {
    Object options = call.query();
    if (call.subresource().equals("eviction")) {
      Map<String, @Nullable Object> inner =
          new HashMap<>(Trees.object(RequestBody.read(call).object().get("deleteOptions")));
      inner.putIfAbsent("dryRun", call.query().get("dryRun"));
      options = inner;
    } else if (!call.http().text().isEmpty()) {
      options = RequestBody.read(call).object();
    }
    return new DeleteRequest(
        policyIn(options),
        Trees.at(options, "preconditions", "uid"),
        Trees.at(options, "preconditions", "resourceVersion"),
        gracePeriodIn(options),
        dryRunIn(options));
  }

  private static String policyIn(Object options) {
    Object policy = Trees.at(options, "propagationPolicy");
    Object orphans = Trees.at(options, "orphanDependents");
    if (policy != null && orphans != null) {
      throw refusal("propagationPolicy", Reason.INVALID, "cannot be set with orphanDependents");
    } else if (policy != null && !POLICIES.contains(policy.toString())) {
      throw refusal("propagationPolicy", Reason.NOT_SUPPORTED, "must be one of " + POLICIES);
    } else if (orphans != null) {
      return orphans.toString().equals("true") ? "Orphan" : "Background";
    }
    return Objects.toString(policy, "");
  }

  private static @Nullable Long gracePeriodIn(Object options) {
    Object seconds = Trees.at(options, "gracePeriodSeconds");
    try {
      return seconds == null ? null : Long.valueOf(seconds.toString());
    } catch (NumberFormatException e) {
      throw new ApiError(400, "gracePeriodSeconds must be a whole number.");
    }
  }

  private static boolean dryRunIn(Object options) {
    Object sent = Trees.at(options, "dryRun");
    List<?> modes = sent instanceof String mode ? List.of(mode) : Trees.array(sent);
    if (!modes.stream().allMatch("All"::equals)) {
      throw refusal("dryRun", Reason.NOT_SUPPORTED, "must be All");
    }
    return !modes.isEmpty();
  }

  private static ApiError refusal(String option, Reason reason, String problem) {
    return ApiError.invalidOption("DeleteOptions", option, reason, problem);
  }
}
