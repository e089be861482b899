package dev.kindsmith.cel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.compile.Mistake;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.RuleSite;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The engine by itself, with no other program. The tests in {@code tests/rules} hold it to a real
 * server.
 */
class CelEngineTest {
  private static final String FIELDS =
      """

      size int
      name string maxSize=10
      password string sensitive
      numbers list > int
      few list maxSize=10 > int""";

  private static final Map<String, Object> OBJECT =
      Map.of("size", 3, "name", "web-1", "password", "hunter2", "numbers", List.of(3, 1, 2));

  private static SchemaCursor withRule(String rule, String messageExpression) {
    String json = JsonText.write(new CelRule(rule, "", messageExpression, "", "", false).asInCrd());
    String word = json.replace("%", "%25").replace(" ", "%20").replace("=", "%3d");
    return SchemaCursor.root(new TableType("type rule=" + word + FIELDS));
  }

  private static List<String> messages(SchemaCursor place, Object value, Object old) {
    Verdict verdict =
        new CelEngine()
            .run(List.of(new RuleSite(place, ValuePath.TOP, value, old, false, () -> false)));
    assertThat(verdict.unchecked()).isEmpty();
    return verdict.findings().stream().map(Finding::message).toList();
  }

  private static Expression compiled(String rule) {
    SchemaCursor place = withRule(rule, "");
    return Expression.ofRule(RuleType.of(place), place.rules().get(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "self.size == 3 && !has(self.few)",
        "self.numbers.sum() == 6 && !self.numbers.isSorted()",
        "self.name.find('[0-9]+') == '1' && self.name.split('-')[0] == 'web'",
        "quantity('1Gi').isGreaterThan(quantity('1G'))",
        "cidr('192.0.2.0/24').containsIP('192.0.2.7') && ip('::1').isLoopback()",
        "url('https://example.com:8443/a').getPort() == '8443'",
        "semver('1.10.0').isGreaterThan(semver('1.9.9'))",
        "!format.dns1123Label().validate(self.name).hasValue()"
      })
  void aRuleHoldsAndItsNegationDoesNot(String rule) {
    assertThat(messages(withRule(rule, ""), OBJECT, null)).isEmpty();
    assertThat(messages(withRule("!(" + rule + ")", ""), OBJECT, null)).hasSize(1);
  }

  @Test
  void aRuleAboutTheOldValueRunsOnlyWhereThereIsOne() {
    SchemaCursor growing = withRule("self.size >= oldSelf.size", "'was ' + string(oldSelf.size)");

    assertThat(messages(growing, OBJECT, null)).isEmpty();
    assertThat(messages(growing, OBJECT, Map.of("size", 4))).containsExactly("was 4");
  }

  @Test
  void neitherAMessageNorAnErrorShowsASensitiveValue() {
    for (SchemaCursor place :
        List.of(withRule("false", "self.password"), withRule("int(self.password) > 0", ""))) {
      assertThat(messages(place, OBJECT, null))
          .singleElement()
          .asString()
          .doesNotContain("hunter2");
    }
  }

  @Test
  void aRunIsStoppedAtItsBudget() {
    Object large = Map.of("numbers", IntStream.range(0, 2000).boxed().toList());

    assertThat(
            messages(
                withRule("self.numbers.all(a, self.numbers.all(b, a + b >= 0))", ""), large, null))
        .singleElement()
        .asString()
        .contains("cost budget");
  }

  @Test
  void aMisspeltFieldIsFoundWithoutRunningTheRule() {
    assertThat(compiled("self.sise > 0").mistakes())
        .map(Mistake::message)
        .singleElement()
        .asString()
        .contains("did you mean 'size'");
  }

  @Test
  void aBoundLowersTheEstimate() {
    assertThat(compiled("self.few.all(n, n > 0)").estimate(RuleType::bound)).isLessThan(100);
    assertThat(compiled("self.numbers.all(n, n > 0)").estimate(RuleType::bound))
        .isGreaterThan(1_000_000);
  }
}
