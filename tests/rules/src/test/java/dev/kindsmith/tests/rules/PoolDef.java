package dev.kindsmith.tests.rules;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.Items;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.annotation.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind with one of each thing that a rule can be. */
@K8sResource(group = "rules.example.com", version = "v1", namespaced = false)
@K8sCrd
@Rule(value = "self.metadata.name.size() <= 12", message = "the name is too long")
interface PoolDef {
  PoolSpecDef spec();

  @K8sOutput
  @Rule(
      value = "self.min <= self.max",
      messageExpression = "'min must be at most %d'.format([self.max])",
      fieldPath = ".min",
      reason = "FieldValueForbidden")
  @Rule(
      value = "!has(self.password) || self.password != 'hunter2'",
      message = "choose another password",
      messageExpression = "'not ' + self.password")
  @Rule(value = "!has(self.token) || self.tokens[self.token] > 0", message = "unknown token")
  interface PoolSpecDef {
    @Default("1")
    @Minimum(0)
    Optional<Integer> min();

    @Default("5")
    Optional<Integer> max();

    @Immutable
    Optional<String> zone();

    @Rule(
        value = "self >= oldSelf.orValue(10)",
        optionalOldSelf = true,
        message = "must not shrink")
    Optional<Integer> disk();

    @Size(max = 3)
    @Pattern("^[a-z]*$")
    Optional<String> code();

    @ListKeys("name")
    @Size(max = 9)
    List<MemberDef> members();

    @Size(max = 9)
    @Items(rules = @Rule(value = "self % 2 == 0", message = "must be even"))
    List<Integer> evens();

    @ListSet
    List<String> tags();

    @Sensitive
    @Size(max = 20)
    Optional<String> password();

    @Sensitive
    Optional<String> token();

    Map<String, Integer> tokens();

    @Size(max = 1000)
    @Rule(value = "self.all(a, self.all(b, a + b >= 0))", message = "has a negative sum")
    List<Integer> square();

    @Rule(value = "self.replace('', self).startsWith('a')", message = "explodes")
    Optional<String> bomb();
  }

  @K8sOutput
  interface MemberDef {
    @Size(max = 9)
    String name();

    @Immutable
    @Maximum(9)
    @Rule(value = "self != 7", message = "must not be 7")
    int rank();

    Optional<String> note();
  }
}
