package dev.kindsmith.common.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableFormatTest {
  @ParameterizedTest
  @ValueSource(strings = {"", " ", "a b", "%20", "%", "a=b", ">", "\n", "\r", "%250a"})
  void anyTextSurvives(String text) {
    ValueType item =
        ValueType.of(ValueKind.STRING).with(Facets.NONE.with(Facet.ENUM, List.of(text, "x")));
    TypeSchema schema =
        new TypeSchema(
            Facets.NONE.with(Facet.GROUP, text),
            List.of(new FieldSchema(text, "name", ValueType.mapOf(ValueType.listOf(item)))));

    assertThat(TableFormat.read(TableFormat.write(schema))).isEqualTo(schema);
  }

  @Test
  void aFacetFromALaterReleaseIsSkipped() {
    assertThat(TableFormat.read("type later\nsize int required later=1"))
        .isEqualTo(TableFormat.read("type\nsize int required"));
  }
}
