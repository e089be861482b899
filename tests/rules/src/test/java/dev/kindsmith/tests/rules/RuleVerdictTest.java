package dev.kindsmith.tests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Validation;
import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Rules at run time: their settings, updates, budgets and secrets. */
class RuleVerdictTest {
  private static final String POOLS = "/apis/rules.example.com/v1/pools";
  private static final String CRD = "/META-INF/kindsmith/crds/pools.rules.example.com.yaml";

  /** Breaks the schema and a rule, each in a field and in an item, and repeats a tag. */
  private static final String INVALID =
      "code: WRONG, evens: [1, 2], members: [{name: a, rank: 7}, {name: b, rank: 12}], tags: [a, a]";

  @BeforeAll
  static void storeObjectsAndThenTightenTheCrd() throws IOException {
    ObjectNode crd;
    try (InputStream file = PoolDef.class.getResourceAsStream(CRD)) {
      crd = Server.tree(new String(file.readAllBytes(), StandardCharsets.UTF_8));
    }
    ObjectNode lax = crd.deepCopy();
    Server.schemaOf(lax)
        .removeAll()
        .put("type", "object")
        .put("x-kubernetes-preserve-unknown-fields", true);
    Cluster.get().install(lax.toString());
    Cluster.get().send("POST", POOLS, pool("invalid", INVALID).toString()).ok();
    Cluster.get()
        .send(
            "POST",
            POOLS,
            pool("valid", "zone: a, disk: 3, members: [{name: a, rank: 1}]").toString())
        .ok();
    Cluster.get().install(crd.toString());
    Cluster.await(
        "the rules to apply", () -> !Server.tryToCreate(POOLS, pool("new", "min: 9")).isEmpty());
  }

  private static ObjectNode pool(String name, String spec) {
    return Server.tree(
        "{apiVersion: rules.example.com/v1, kind: Pool, metadata: {name: "
            + name
            + "}, spec: {"
            + spec
            + "}}");
  }

  private static Pool read(Object json) {
    return K8sJson.read(json.toString(), Pool.class);
  }

  /**
   * The violations of a new object, after checking their paths and reasons against the server's.
   */
  private static List<String> create(ObjectNode object) {
    assertSameCauses(
        Admission.check(Shape.of(Pool.class), read(object).asMap()),
        Server.tryToCreate(POOLS, object));
    return Validation.check(read(object)).violations().stream().map(Object::toString).toList();
  }

  private static List<String> update(String name, String spec) {
    Pool before = read(Cluster.get().send("GET", POOLS + "/" + name).ok());
    Pool after = read(pool(name, spec));
    assertSameCauses(
        Admission.checkUpdate(Shape.of(Pool.class), before.asMap(), after.asMap()),
        Server.tryToUpdate(POOLS, pool(name, spec)));
    return Validation.checkUpdate(before, after.toArgs()).violations().stream()
        .map(Object::toString)
        .toList();
  }

  private static void assertSameCauses(Verdict verdict, List<Server.Cause> causes) {
    assertThat(
            Stream.concat(
                verdict.findings().stream()
                    .map(found -> found.path() + " " + found.reason().wireName()),
                Stream.of(" FieldValueInvalid").filter(notice -> verdict.rulesStopped())))
        .containsExactlyInAnyOrderElementsOf(
            causes.stream()
                .map(cause -> cause.field().replace("<nil>", "") + " " + cause.reason())
                .toList());
  }

  @Test
  void aViolationHasTheRulesMessagePathAndReason() {
    assertThat(create(pool("new", "min: 9"))).containsExactly("spec.min: min must be at most 5");
    assertThat(create(pool("new", "evens: [2, 3], disk: 9")))
        .containsExactly("spec.disk: must not shrink", "spec.evens[1]: must be even");
    assertThat(create(pool("a-very-long-name", ""))).containsExactly("the name is too long");
    assertThat(create(pool("new", "zone: a, disk: 10"))).isEmpty();
  }

  @Test
  void aGeneratedNameHasItsFullLength() {
    ObjectNode pool = pool("new", "");
    pool.putObject("metadata").put("generateName", "abcdef-");
    assertThat(create(pool)).isEmpty();
    pool.putObject("metadata").put("generateName", "abcdefg-");
    assertThat(create(pool)).containsExactly("the name is too long");
  }

  @Test
  void someViolationsStopTheRules() {
    assertThat(create(pool("new", "min: 9, code: A"))).hasSize(2);
    assertThat(create(pool("new", "min: 9, code: abcd")))
        .containsExactly("spec.code: must have at most 3 characters");
    assertThat(Validation.check(read(pool("new", "code: abcd"))).uncheckedRules())
        .contains("spec: self.min <= self.max");
  }

  @Test
  void anUpdateRunsTheTransitionRules() {
    assertThat(
            update("valid", "zone: a, disk: 4, members: [{name: b, rank: 2}, {name: a, rank: 1}]"))
        .isEmpty();
    assertThat(
            update("valid", "zone: b, disk: 2, members: [{name: b, rank: 1}, {name: a, rank: 2}]"))
        .containsExactly(
            "spec.zone: is immutable",
            "spec.disk: must not shrink",
            "spec.members[1].rank: is immutable");
    assertThat(update("valid", "")).containsExactly("spec.zone: is immutable");
  }

  @Test
  void whatWasInvalidPassesWhileItStaysTheSame() {
    assertThat(update("invalid", INVALID + ", max: 8")).isEmpty();
    assertThat(
            update(
                "invalid",
                "members: [{name: b, rank: 12, note: moved}, {name: a, rank: 7}], tags: [b, b]"))
        .isEmpty();
    assertThat(update("invalid", "evens: [1, 4]")).containsExactly("spec.evens[0]: must be even");
    assertThat(update("invalid", "code: A, members: [{name: c, rank: 7}, {name: d, rank: 12}]"))
        .hasSize(3);
  }

  @Test
  void noMessageShowsASensitiveValue() {
    assertThat(create(pool("new", "password: hunter2")))
        .containsExactly("spec: choose another password");
    assertThat(create(pool("new", "token: s3cret, tokens: {a: 1}")))
        .containsExactly("spec: an error evaluating rule: unknown token");
    assertThat(create(pool("new", "token: s3cret")))
        .noneMatch(violation -> violation.contains("s3cret"));
  }

  @Test
  void aRuleIsStoppedAtTheServersBudget() {
    assertThat(create(pool("new", "square: " + Collections.nCopies(377, 1)))).isEmpty();
    assertThat(create(pool("new", "square: " + Collections.nCopies(378, 1))))
        .containsExactly(
            "spec.square: a rule ran out of its cost budget, so no more were run: has a negative sum");
  }

  @Test
  void aRuleThatWouldFillTheHeapIsStopped() {
    Pool pool = read(pool("new", "bomb: " + "a".repeat(1_000_000)));

    assertThat(Validation.check(pool).toString()).contains("ran out of its cost budget");
  }

  @Test
  void threadsShareTheCompiledRules() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      List<Future<String>> results = new ArrayList<>();
      for (int i = 0; i < 2000; i++) {
        PoolSpecArgs spec = PoolSpecArgs.builder().min(5000).max(i).build();
        results.add(threads.submit(() -> Validation.check(spec).toString()));
      }
      for (int i = 0; i < results.size(); i++) {
        assertThat(results.get(i).get()).isEqualTo("min: min must be at most " + i);
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void theStoredFormIsTheServers() {
    ObjectNode given =
        pool("new", "max: null, unknown: 1, zone: null, members: [{name: a, rank: 1, unknown: 2}]");
    JsonNode stored = Cluster.get().send("POST", POOLS + "?dryRun=All", given.toString()).json();

    assertThat(Server.tree(K8sJson.writeString(Defaults.apply(read(given)))).get("spec"))
        .isEqualTo(stored.get("spec"));
    assertThat(Defaults.apply(PoolSpecArgs.builder().build()))
        .isEqualTo(PoolSpecArgs.builder().min(1).max(5).build());
  }
}
