package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The relations between the fields of a Job and of a CronJob. */
final class BatchRules {

  private static final int MOST_INDEXES = 100_000;
  private static final String PREFIX = "batch.kubernetes.io/";
  private static final String UID = "controller-uid";
  private static final String LABELS = "template.metadata.labels";

  private BatchRules() {}

  static void addTo(Relations all) {
    all.add(Stage.DEFAULT, "Job", BatchRules::defaultJob);
    all.add(Stage.CHECK, "JobSpec", BatchRules::checkSpec);
    all.add(Stage.CHECK_OBJECT, "Job", BatchRules::checkJob);
    all.add(Stage.STAMP, "Job", BatchRules::generateSelector);
    all.add(Stage.CHECK, "CronJobSpec", BatchRules::checkCron);
  }

  /** A server gives these defaults to a Job, but not to the Job template in a CronJob. */
  private static void defaultJob(Part job) {
    Part spec = job.at("spec");
    spec.fill("completions", spec.has("parallelism") ? null : 1);
    spec.fill("parallelism", 1);
    spec.fill("backoffLimit", spec.has("backoffLimitPerIndex") ? Integer.MAX_VALUE : 6);
    spec.fill("completionMode", "NonIndexed");
    spec.fill("suspend", false);
    spec.fill("manualSelector", false);
    spec.fill(
        "podReplacementPolicy", spec.has("podFailurePolicy") ? "Failed" : "TerminatingOrFailed");
    job.fill("metadata.labels", spec.get(LABELS));
  }

  /** The labels by which a server ties pods to their Job. */
  private static Map<String, String> ownLabels(Part job) {
    // A new object has no uid yet, and an update need not repeat it.
    String uid =
        Stream.of(job, job.old())
            .map(either -> either.text("metadata.uid"))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("unknown");
    String name = job.text("metadata.name");
    return new TreeMap<>(
        Map.of(UID, uid, PREFIX + UID, uid, "job-name", name, PREFIX + "job-name", name));
  }

  private static void generateSelector(Part job) {
    Part spec = job.at("spec");
    if (spec.isTrue("manualSelector")) {
      return;
    }
    boolean sharesLabels = job.map("metadata.labels").equals(spec.map(LABELS));
    Map<String, String> own = ownLabels(job);
    own.forEach((key, value) -> spec.put(LABELS, key, spec.map(LABELS).getOrDefault(key, value)));
    spec.put(
        "selector.matchLabels",
        PREFIX + UID,
        spec.map("selector.matchLabels").getOrDefault(PREFIX + UID, own.get(PREFIX + UID)));
    if (sharesLabels) {
      job.set("metadata.labels", spec.get(LABELS));
    }
  }

  private static void checkJob(Part given) {
    Part job = given.holding(Trees.copy(given.value()));
    Part spec = job.at("spec");
    if (!spec.isTrue("manualSelector")) {
      if (!spec.old().has("selector")) {
        generateSelector(job);
      }
      Map<String, String> own = ownLabels(job);
      // A Job from before 1.27 has only the labels with no prefix.
      own.keySet()
          .removeIf(
              key ->
                  key.startsWith(PREFIX)
                      && spec.old().has("selector")
                      && !spec.old().map(LABELS).containsKey(key));
      own.forEach(
          (key, value) ->
              spec.at(LABELS)
                  .key(key)
                  .invalidIf(
                      !value.isEmpty() && !value.equals(spec.map(LABELS).get(key)),
                      "",
                      "is a server's to set, unless manualSelector is true"));
      spec.invalidIf(
          !SchedulingRules.selects(spec.at("selector"), new HashMap<>(own)),
          "selector",
          "is a server's to set, unless manualSelector is true");
      spec.invalidIf(
          LabelSyntax.valueProblem(job.text("metadata.name")) != null,
          "template.labels",
          "get the Job's name, which must therefore be valid in a label: 63 characters at most");
    }
    spec.require("is required", "selector");
    AppsRules.checkSelects(spec);
    if (job.isUpdate()) {
      checkUpdate(given.at("spec"));
    } else if (spec.is("completionMode", "Indexed")
        && spec.number("completions") > 0
        && job.has("metadata.name")) {
      job.invalidIf(
          TextFormat.LABEL.problemWith(
                  job.text("metadata.name") + "-" + (spec.number("completions") - 1))
              != null,
          "metadata.name",
          "must give its pods host names: no '.', and at most 63 characters with an index");
    }
  }

  private static void checkUpdate(Part spec) {
    spec.checkUnchanged(
        "selector",
        "completionMode",
        "podFailurePolicy",
        "backoffLimitPerIndex",
        "managedBy",
        "successPolicy");
    boolean isElastic =
        spec.is("completionMode", "Indexed")
            && spec.number("completions") == spec.number("parallelism");
    spec.invalidIf(
        !isElastic && spec.at("completions").isChanged(),
        "completions",
        "is immutable, unless the Job is Indexed and parallelism equals it");
    List<String> mutable = new ArrayList<>();
    // From 1.35 the template of any suspended Job may change, even one that has run, and the
    // containers' resources may change too.
    boolean isLater = spec.minor() >= 35;
    if (spec.old().isTrue("suspend")
        && (isLater || Trees.at(spec.context().old(), "status", "startTime") == null)) {
      mutable.addAll(
          List.of(
              "metadata.labels",
              "metadata.annotations",
              "spec.affinity.nodeAffinity",
              "spec.nodeSelector",
              "spec.tolerations",
              "spec.schedulingGates"));
      mutable.addAll(
          isLater
              ? List.of("spec.containers.*.resources", "spec.initContainers.*.resources")
              : List.of());
    }
    spec.invalidIf(
        spec.at("template").isChanged(mutable.toArray(String[]::new)), "template", "is immutable");
  }

  private static void checkSpec(Part spec) {
    Part pod = spec.at("template.spec");
    pod.requiredIf(
        pod.is("restartPolicy", "Always"), "restartPolicy", "must be OnFailure or Never");
    boolean isIndexed = spec.is("completionMode", "Indexed");
    spec.requiredIf(
        isIndexed && !spec.has("completions"),
        "completions",
        "is required when completionMode is Indexed");
    spec.invalidIf(
        isIndexed && spec.number("parallelism") > MOST_INDEXES,
        "parallelism",
        "must be at most 100000 when completionMode is Indexed");
    for (String field : List.of("backoffLimitPerIndex", "maxFailedIndexes", "successPolicy")) {
      spec.invalidIf(!isIndexed && spec.has(field), field, "needs completionMode to be Indexed");
    }
    spec.requiredIf(
        spec.has("maxFailedIndexes") && !spec.has("backoffLimitPerIndex"),
        "backoffLimitPerIndex",
        "is required beside maxFailedIndexes");
    spec.invalidIf(
        spec.has("completions")
            && spec.number("maxFailedIndexes") > Math.min(spec.number("completions"), MOST_INDEXES),
        "maxFailedIndexes",
        "must not exceed completions, or 100000");
    if (spec.has("backoffLimitPerIndex") && spec.number("completions") > MOST_INDEXES) {
      spec.require("is required for over 100000 completions", "maxFailedIndexes");
      Stream.of("parallelism", "maxFailedIndexes")
          .forEach(
              field ->
                  spec.invalidIf(
                      spec.number(field) > 10_000,
                      field,
                      "must be at most 10000 for over 100000 completions"));
    }
    if (spec.has("podFailurePolicy")) {
      pod.invalidIf(
          !pod.is("restartPolicy", "Never"),
          "restartPolicy",
          "must be Never beside a podFailurePolicy");
      spec.reportIf(
          spec.is("podReplacementPolicy", "TerminatingOrFailed"),
          Reason.NOT_SUPPORTED,
          "podReplacementPolicy",
          "must be Failed beside a podFailurePolicy");
      spec.items("podFailurePolicy.rules").forEach(rule -> checkFailureRule(rule, spec));
    }
    spec.items("successPolicy.rules")
        .forEach(rule -> checkSuccessRule(rule, spec.number("completions")));
  }

  private static void checkFailureRule(Part rule, Part spec) {
    rule.invalidIf(
        rule.is("action", "FailIndex") && !spec.has("backoffLimitPerIndex"),
        "action",
        "may be FailIndex only beside backoffLimitPerIndex");
    Part codes = rule.at("onExitCodes");
    codes.invalidIf(
        codes.has("containerName")
            && PodRules.containers(spec.at("template.spec")).stream()
                .noneMatch(container -> container.is("name", codes.text("containerName"))),
        "containerName",
        "must name a container of the template");
    long previous = Long.MIN_VALUE;
    for (Part code : codes.items("values")) {
      code.invalidIf(
          code.number("") == 0 && codes.is("operator", "In"),
          "",
          "must not be 0 for the operator In");
      codes.invalidIf(code.number("") < previous, "values", "must be in ascending order");
      previous = code.number("");
    }
  }

  private static void checkSuccessRule(Part rule, long completions) {
    rule.requiredIf(
        rule.map("").isEmpty(), "", "one of succeededCount, succeededIndexes must be set");
    long count =
        rule.has("succeededIndexes")
            ? countIndexes(rule.text("succeededIndexes"), completions)
            : completions;
    rule.invalidIf(
        count < 0,
        "succeededIndexes",
        "must be ascending indexes and ranges below completions, such as 0,2-4");
    rule.invalidIf(
        count >= 0 && rule.number("succeededCount") > count,
        "succeededCount",
        "must not exceed the number of indexes");
  }

  /** How many indexes the text names, or -1 if it is malformed. */
  private static long countIndexes(String text, long completions) {
    long count = 0;
    long last = -1;
    for (String range : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      if (!range.matches("\\+?\\d{1,18}(-\\+?\\d{1,18})?")) {
        return -1;
      }
      String[] ends = range.split("-", -1);
      long from = Long.parseLong(ends[0]);
      long to = Long.parseLong(ends[ends.length - 1]);
      if (from <= last || to >= completions || (ends.length > 1 && to <= from)) {
        return -1;
      }
      count += to - from + 1;
      last = to;
    }
    return count;
  }

  private static void checkCron(Part spec) {
    String schedule = spec.text("schedule");
    // A schedule that was stored with a zone in it may stay so, if timeZone is not set as well.
    boolean keepsZone = spec.old().text("schedule").contains("TZ") && !spec.has("timeZone");
    spec.invalidIf(
        schedule.contains("TZ") && !keepsZone, "schedule", "must not name a zone; set timeZone");
    spec.invalidIf(
        !schedule.isEmpty() && !schedule.contains("TZ") && !CronSchedule.isValid(schedule),
        "schedule",
        "must be five cron fields, such as \"0 3 * * 1-5\", or a word such as @daily");
    spec.invalidIf(
        spec.has("timeZone") && !CronSchedule.isZone(spec.text("timeZone")),
        "timeZone",
        "must be the name of a time zone, such as Europe/Berlin");
    Part job = spec.at("jobTemplate.spec");
    job.invalidIf(job.has("selector"), "selector", "must not be set, since each Job gets its own");
    job.reportIf(
        job.isTrue("manualSelector"),
        Reason.NOT_SUPPORTED,
        "manualSelector",
        "must not be true, since each Job gets its own selector");
  }
}
