package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.util.List;
import java.util.function.BiFunction;

/** Each mistake is one error, on the element that makes it. */
class CrdErrorsTest {
  // Each row is a tag, words of the message, and the member or type that is wrong.
  private static final String FIELD_MISTAKES =
      """
      ConstraintType  | @Minimum is for numbers | @Minimum(1) String a();
      ConstraintType  | @Size is for            | @Size(max = 1) int a();
      ConstraintType  | inside @Items           | @Pattern("a") List<String> a();
      ConstraintType  | an item of a()          | @Items(pattern = @Pattern("a")) List<Integer> a();
      ConstraintType  | with a @Rule            | @Minimum(1) Quantity a();
      ConstraintType  | @Format is for a String | @Format("date") Time a();
      ConstraintType  | @Allowed is for         | @Allowed("a") List<String> a();
      ConstraintType  | is an enum              | @Allowed("RED") Colour a();
      ConstraintType  | depth = 2               | @Items(depth = 2) List<String> a();
      ConstraintType  | depth = 0               | @Items(depth = 0) List<String> a();
      ConstraintType  | @FreeForm is for        | @FreeForm List<String> a();
      EmptyRange      | minimum is 5            | @Minimum(5) @Maximum(1) int a();
      EmptyRange      | maximum 2               | @Minimum(value = 1, exclusive = true) @Maximum(value = 2, exclusive = true) int a();
      EmptyRange      | minimum is 0.5          | @Minimum(decimal = "0.5") @Maximum(decimal = ".50", exclusive = true) double a();
      EmptyRange      | minimum size is 3       | @Size(min = 3, max = 2) String a();
      ConstraintValue | negative                | @Size(max = -1) String a();
      ConstraintValue | either a whole number   | @Minimum int a();
      ConstraintValue | either a whole number   | @Minimum(value = 1, decimal = "1") int a();
      ConstraintValue | either a whole number   | @Maximum(decimal = "1e999999999") double a();
      ConstraintValue | must be whole           | @Minimum(decimal = "0.5") int a();
      ConstraintValue | range of an int         | @Maximum(1L << 31) int a();
      ConstraintValue | rounds a bound          | @Maximum(Long.MAX_VALUE) long a();
      ConstraintValue | above 0                 | @MultipleOf(0) int a();
      ConstraintValue | ignores "url"           | @Format("url") String a();
      ConstraintValue | must have at most 1     | @Size(max = 1) @Allowed({"a", "bc"}) String a();
      ConstraintValue | refuses null            | @AllowNull Optional<Colour> a();
      MarkerConflict  | @Size(max) twice        | @Items(size = {@Size(max = 1), @Size(max = 2)}) List<String> a();
      ConstraintValue | quotes of its own       | @Default("[Always]") List<String> a();
      Default         | it must be at least 1   | @Minimum(1) @Default("0") Optional<Integer> a();
      Default         | must be a 32-bit        | @Default("1.5") Optional<Integer> a();
      Default         | must be one of ["RED"]  | @Default("\\"BLUE\\"") Optional<Colour> a();
      Default         | [1] repeats item 0      | @ListSet @Default("[1, 1]") List<Integer> a();
      Default         | name is required; nme   | @Default("{\\"nme\\": \\"a\\"}") Optional<ItemDef> a();
      Default         | a quantity in a string  | @Default("\\"1 GB\\"") Optional<Quantity> a();
      Pattern         | (?=                     | @Pattern("(?=a)b") String a();
      Pattern         | \\1                     | @Pattern("(a)\\\\1") String a();
      Pattern         | ++                      | @Pattern("a++") String a();
      Pattern         | may not exceed 1000     | @Pattern("^([a-z]{1,63}[.]){1,127}$") String a();
      Rule            | is empty                | @Rule(" ") String a();
      Rule            | needs a message         | @Rule("true &&\\ntrue") String a();
      Rule            | reason must be          | @Rule(value = "true", reason = "Invalid") String a();
      Rule            | did you mean "name"     | @Rule(value = "true", fieldPath = ".nme") ItemDef a();
      Rule            | cannot name             | @Wire("$a") @Immutable Optional<String> a();
      Sensitive       | holds a set             | @Sensitive @ListSet List<String> a();
      Sensitive       | list with keys          | @Sensitive @ListKeys("name") List<ItemDef> a();
      Sensitive       | list with keys          | @Sensitive Map<String, ObjectMeta> a();
      Sensitive       | The key "key" of a()    | @ListKeys("key") List<GrantDef> a(); @K8sOutput interface GrantDef { @Sensitive String key(); }
      ListKeys        | Write "name"            | @ListKeys("nme") List<ItemDef> a();
      """;

  private static final String RESOURCE_MISTAKES =
      """
      CrdPath        | did you mean "name"   | @K8sCrd @PrinterColumn(name = "A", path = ".spec.nme") | ItemDef spec();
      CrdPath        | no field "nam"        | @K8sCrd @PrinterColumn(name = "A", path = ".a[?(@.nam=='x')].name") | List<ItemDef> a();
      CrdPath        | .a is a list          | @K8sCrd @PrinterColumn(name = "A", path = ".a.name") | List<ItemDef> a();
      CrdPath        | start with a dot      | @K8sCrd @PrinterColumn(name = "A", path = "a") | int a();
      CrdPath        | ObjectMeta has no     | @K8sCrd @PrinterColumn(name = "A", path = ".metadata.age") |
      CrdSetting     | would stay blank      | @K8sCrd @PrinterColumn(name = "A", path = ".a", type = "integer") | String a();
      CrdPath        | a text, an integer    | @K8sCrd @CrdVersion(selectableFields = ".a") | double a();
      CrdPath        | into metadata         | @K8sCrd @CrdVersion(selectableFields = ".metadata.name") |
      CrdPath        | an int or a long      | @K8sCrd @CrdVersion(scale = @Scale(specReplicas = ".spec.name")) | ItemDef spec(); Optional<JsonValue> status();
      CrdName        | short name "A"        | @K8sCrd(shortNames = "A") |
      CrdName        | label "a"             | @K8sCrd(labels = "a") |
      CrdName        | label "a..b/c=d"      | @K8sCrd(labels = "a..b/c=d") |
      CrdName        | annotation "a.-b/c=d" | @K8sCrd(annotations = "a.-b/c=d") |
      CrdSetting     | or a url alone        | @K8sCrd(conversion = @ConversionWebhook(service = "a")) |
      CrdSetting     | must be https         | @K8sCrd(conversion = @ConversionWebhook(url = "http://example.com")) |
      CrdResource    | java.lang.String      | @K8sCrd(versions = String.class) |
      CrdResource    | Item has no           | @K8sCrd(versions = ItemDef.class) |
      CrdListKey     | must be required      | @K8sCrd | @ListKeys("note") List<ItemDef> a();
      CrdList        | cannot allow null     | @K8sCrd | @ListSet @Items(allowNull = true) List<String> a();
      CrdStatus      | Declare it Optional   | @K8sCrd | ItemDef status();
      TransitionRule | Give that list        | @K8sCrd | @Items(rules = @Rule("self == oldSelf")) List<String> a();
      """;

  private static final String SHARED =
      "enum Colour { RED } @K8sOutput interface ItemDef { String name(); Optional<String> note(); }\n";

  @OnEachCompiler
  void aConstraintThatCannotHoldIsAnErrorOnItsMethod(TestCompiler compiler) {
    assertOneErrorPerRow(
        compiler,
        FIELD_MISTAKES,
        (name, row) -> "@K8sOutput interface " + name + " {\n" + row[2] + " }\n",
        2);
  }

  @OnEachCompiler
  void aCrdThatAServerWouldRefuseIsAnErrorOnItsType(TestCompiler compiler) {
    assertOneErrorPerRow(
        compiler,
        RESOURCE_MISTAKES,
        (name, row) ->
            resource("v1", name) + row[2] + " interface " + name + " {\n" + row[3] + " }\n",
        1);
  }

  @OnEachCompiler
  void twoStorageVersionsAreOneErrorWhetherOrNotOneListsTheOther(TestCompiler compiler) {
    for (String listed : List.of("", "(versions = BDef.class)")) {
      String source =
          resource("v1", "Box")
              + "@K8sCrd"
              + listed
              + " interface ADef {}\n"
              + resource("v2", "Box")
              + "@K8sCrd interface BDef {}";
      assertThat(onlyError(compiler, source))
          .startsWith("[KindsmithStorageVersion]")
          .contains("p.A", "p.B");
    }
  }

  @OnEachCompiler
  void aListedVersionMustBeAnotherVersionOfTheSameKind(TestCompiler compiler) {
    String first = resource("v1", "Box") + "@K8sCrd(versions = BDef.class) interface ADef {}\n";
    assertThat(onlyError(compiler, first + resource("v1", "Box") + "interface BDef {}"))
        .contains("both version v1");
    assertThat(onlyError(compiler, first + resource("v2", "Bag") + "interface BDef {}"))
        .contains("its kind is Bag, not Box");
  }

  @OnEachCompiler
  void aGroupNeedsADotAndMayNotBeReserved(TestCompiler compiler) {
    String source = "@K8sResource(group = \"%s\", version = \"v1\") @K8sCrd interface ADef {}";
    assertThat(onlyError(compiler, source.formatted("apps"))).contains("at least one dot");
    assertThat(onlyError(compiler, source.formatted("a.k8s.io")))
        .contains("api-approved.kubernetes.io");
  }

  @OnEachCompiler
  void aRecursiveTypeIsOneErrorThatNamesTheCycleAndTheCut(TestCompiler compiler) {
    String source =
        resource("v1", "Job")
            + """
            @K8sCrd interface ADef { List<StepDef> steps(); }
            @K8sOutput interface StepDef { Optional<GroupDef> group(); List<StepDef> children(); }
            @K8sOutput interface GroupDef { Map<String, List<StepDef>> named(); }
            """;
    assertThat(onlyError(compiler, source))
        .contains("[KindsmithRecursiveCrd]", "Step.group() -> Group.named() -> Step.", "@FreeForm");
  }

  @OnEachCompiler
  void aMistakeInANestedTypeIsNotReportedAgainOnTheCrd(TestCompiler compiler) {
    String source =
        resource("v1", "Box")
            + "@K8sCrd interface ADef { BDef spec(); } @K8sOutput interface BDef { @Minimum(1) String a(); }";
    assertThat(onlyError(compiler, source)).startsWith("[KindsmithConstraintType]");
  }

  /** Compiles all rows at once, each as a type of two lines. */
  private static void assertOneErrorPerRow(
      TestCompiler compiler,
      String table,
      BiFunction<String, String[], String> type,
      int lineInType) {
    List<String[]> rows = table.lines().map(line -> line.split(" *\\| *", -1)).toList();
    StringBuilder source = new StringBuilder(SHARED);
    for (int i = 0; i < rows.size(); i++) {
      source.append(type.apply("Type" + i + "Def", rows.get(i)));
    }
    List<Compiled.Message> errors =
        compiler.compile(Sources.of("p.Colour", source.toString())).errors();
    for (int i = 0; i < rows.size(); i++) {
      String[] row = rows.get(i);
      int line = 1 + 2 * i + lineInType;
      assertThat(errors.stream().filter(error -> error.line() == line).map(Compiled.Message::text))
          .as(row[2])
          .satisfiesExactly(
              text -> assertThat(text).startsWith("[Kindsmith" + row[0] + "]").contains(row[1]));
    }
    assertThat(errors).hasSameSizeAs(rows);
  }

  private static String resource(String version, String kind) {
    return "@K8sResource(group = \"example.com\", version = \"%s\", kind = \"%s\") "
        .formatted(version, kind);
  }

  private static String onlyError(TestCompiler compiler, String source) {
    List<Compiled.Message> errors = compiler.compile(Sources.of("p.ADef", source)).errors();
    assertThat(errors).hasSize(1);
    return errors.get(0).text();
  }
}
