package dev.kindsmith.common.apply;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The scenarios of structured-merge-diff's merge tests that have one API version. */
class UpstreamScenariosTest {
  @TestFactory
  Stream<DynamicTest> eachGivesUpstreamsObjectOwnersAndConflicts() throws IOException {
    Path file =
        Path.of(
            System.getProperty("kindsmith.root", ".."),
            System.getProperty("kindsmith.sharedData", "../shared/data"),
            "upstream/smd-merge.json");
    assumeTrue(Files.exists(file), "needs ../shared/data");
    List<Object> rows = Trees.array(Trees.at(JsonText.read(Files.readString(file)), "rows"));
    Map<String, Object> schemas = new HashMap<>();
    rows.forEach(row -> schemas.putAll(Trees.object(Trees.at(row, "parsers"))));
    List<Object> scenarios =
        rows.stream()
            .filter(
                row ->
                    steps(row).stream().map(step -> text(step, "APIVersion")).distinct().count()
                        == 1)
            .toList();

    assertThat(scenarios).hasSize(78);
    return scenarios.stream()
        .map(
            row ->
                DynamicTest.dynamicTest(
                    text(row, "test") + " " + text(row, "name"),
                    () -> run(row, schemas.get(text(row, "parser")))));
  }

  private static void run(Object row, Object schema) {
    MergeLayout layout =
        MergeLayout.of(schema == null ? SchemaCursor.FREE_FORM : UpstreamSchema.root(yaml(schema)));
    if (text(row, "test").endsWith("Errors")) {
      assertThat(ConfigCheck.problems(yaml(Trees.at(steps(row).get(0), "Object")), layout))
          .singleElement()
          .asString()
          .contains("duplicate entries");
      return;
    }
    ApplyOutcome state = new ApplyOutcome(Map.of(), List.of(), List.of());
    for (int i = 0; i < steps(row).size(); i++) {
      state = next(state, Trees.array(Trees.at(row, "kinds")).get(i), steps(row).get(i), layout);
    }
    Object object = Trees.at(row, "case", "Object");
    if (object != null) {
      assertThat(state.object()).isEqualTo(yaml(object));
    }
    if (Trees.at(row, "case", "Managed") instanceof Map<?, ?> managed) {
      Map<Object, Object> expected = new HashMap<>();
      managed.forEach(
          (manager, owned) ->
              expected.put(
                  manager,
                  arguments(arguments(owned).get(0)).stream()
                      .map(UpstreamScenariosTest::path)
                      .collect(Collectors.toSet())));
      Map<Object, Object> found = new HashMap<>();
      state
          .claims()
          .forEach(claim -> found.put(claim.manager(), Set.copyOf(claim.fields().paths())));
      found.values().removeIf(Set.of()::equals);
      assertThat(found).isEqualTo(expected);
    }
    for (Claim claim : state.claims()) {
      assertThat(FieldSet.fromFieldsV1(claim.fields().toFieldsV1())).isEqualTo(claim.fields());
    }
  }

  private static ApplyOutcome next(
      ApplyOutcome state, Object kind, Object step, MergeLayout layout) {
    ClaimTransfer transfer = new ClaimTransfer(KindVersions.alike(layout), FieldSet.EMPTY);
    Map<String, Object> sent = yaml(Trees.at(step, "Object"));
    Claim writer =
        new Claim(text(step, "Manager"), !kind.equals("Update"), "", "v", "", FieldSet.EMPTY);
    if (!writer.isApply()) {
      return new ApplyOutcome(
          sent,
          transfer.update(state.object(), state.claims(), writer, sent, FieldSet.EMPTY),
          List.of());
    } else if (kind.equals("ExtractApply")) {
      FieldSet owned =
          state.claims().stream()
              .filter(writer::isSameEntry)
              .map(Claim::fields)
              .reduce(FieldSet.EMPTY, FieldSet::union);
      Object extract = ValueFields.extract(state.object(), owned, layout, (parent, field) -> null);
      sent = Trees.object(Merging.merge(extract, sent, layout));
    }
    assertThat(ConfigCheck.problems(sent, layout)).isEmpty();
    ApplyOutcome outcome = transfer.apply(state.object(), state.claims(), writer, sent);
    if (!kind.equals("Apply")) {
      return outcome;
    }
    assertThat(
            outcome.conflicts().stream()
                .flatMap(
                    owner -> owner.fields().paths().stream().map(path -> owner.manager() + path)))
        .containsExactlyInAnyOrderElementsOf(
            Trees.array(Trees.at(step, "Conflicts")).stream()
                .map(conflict -> text(conflict, "Manager") + path(Trees.at(conflict, "Path")))
                .toList());
    return outcome.conflicts().isEmpty() ? outcome : state;
  }

  /** The data has paths as the Go calls that build them. */
  private static List<FieldStep> path(Object call) {
    return arguments(call).stream().map(UpstreamScenariosTest::step).toList();
  }

  private static FieldStep step(Object element) {
    List<Object> arguments = arguments(element);
    if (element instanceof String name) {
      return FieldStep.field(name);
    } else if (text(element, "$call").equals("_V")) {
      return FieldStep.value(arguments.get(0));
    }
    Map<String, Object> keys = new HashMap<>();
    for (int i = 0; i < arguments.size(); i += 2) {
      keys.put((String) arguments.get(i), arguments.get(i + 1));
    }
    return FieldStep.keys(keys);
  }

  private static List<Object> arguments(Object call) {
    return Trees.array(Trees.at(call, "args"));
  }

  private static List<Object> steps(Object row) {
    return Trees.array(Trees.at(row, "case", "Ops"));
  }

  private static String text(Object object, String field) {
    return (String) Trees.at(object, field);
  }

  private static Map<String, Object> yaml(Object indentedWithTabs) {
    String text = indentedWithTabs.toString().replace('\t', ' ');
    List<Document> documents = Documents.read(text.getBytes(StandardCharsets.UTF_8));
    return documents.isEmpty() ? Map.of() : Trees.object(documents.get(0).value());
  }
}
