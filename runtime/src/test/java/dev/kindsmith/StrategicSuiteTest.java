package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.patch.StrategicPatch;
import dev.kindsmith.tests.support.SharedData;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The tables of Kubernetes' own strategic merge patch tests. */
class StrategicSuiteTest {
  private static final SchemaCursor SCHEMA = SchemaCursor.root(new MergeItem());

  @TestFactory
  Stream<DynamicTest> eachPatchGivesUpstreamsResultOrError() {
    List<Object> rows =
        Trees.array(
            JsonText.read(SharedData.json("upstream/strategic.json").get("rows").toString()));
    assertThat(rows).hasSize(146);
    return rows.stream()
        .map(Trees::object)
        .map(row -> DynamicTest.dynamicTest(row.get("description").toString(), () -> run(row)));
  }

  private static void run(Map<String, Object> row) {
    if (row.containsKey("expectedError")) {
      assertThatThrownBy(() -> patched(row, "original", "twoWay"))
          .isInstanceOf(IllegalArgumentException.class);
      return;
    }
    assertThat(patched(row, "original", "twoWay"))
        .as("%s", row)
        .isEqualTo(Trees.object(row.getOrDefault("twoWayResult", row.get("modified"))));
    if (row.containsKey("threeWay")) {
      assertThat(patched(row, "current", "threeWay")).as("%s", row).isEqualTo(row.get("result"));
    }
  }

  private static Object patched(Map<String, Object> row, String target, String patch) {
    return StrategicPatch.apply(Trees.copy(row.get(target)), row.get(patch), SCHEMA);
  }

  /** The recursive type that all the tables use. */
  private static final class MergeItem extends ObjectType {
    private static final ValueType SELF = ValueType.struct("MergeItem");
    private static final ValueType ANY = ValueType.of(ValueKind.JSON);
    private static final Facets MERGED = Facets.NONE.with(Facet.MERGE);
    private static final Facets BY_NAME = MERGED.with(Facet.MERGE_KEY, "name");
    private static final TypeSchema FIELDS =
        new TypeSchema(
            Facets.NONE,
            List.of(
                field("mergingList", ValueType.listOf(SELF).with(BY_NAME)),
                field("mergeItemPtr", ValueType.listOf(SELF).with(BY_NAME)),
                field("retainKeysMergingList", ValueType.listOf(SELF).with(BY_NAME)),
                field("mergingIntList", ValueType.listOf(ANY).with(MERGED)),
                field("retainKeysMap", SELF),
                field("replacingItem", ANY.with(Facets.NONE.with(Facet.REPLACE)))));

    private static FieldSchema field(String name, ValueType type) {
      return new FieldSchema(name, name, type);
    }

    @Override
    public TypeSchema schema() {
      return FIELDS;
    }

    @Override
    public String name() {
      return "MergeItem";
    }

    @Override
    public String className() {
      return name();
    }

    @Override
    public ObjectType resolve(ValueType type) {
      return this;
    }
  }
}
