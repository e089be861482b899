package dev.kindsmith.generated;

import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadJsonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'count':4294967297              | spec.count         | 32-bit integer
          'count':1.9                     | spec.count         | 32-bit integer
          'count':'1'                     | spec.count         | but found a string
          'big':9223372036854775808       | spec.big           | 64-bit integer
          'big':1e2                       | spec.big           | 64-bit integer
          'ratio':1e999                   | spec.ratio         | fits a double
          'text':5                        | spec.text          | but found a number
          'default':'true'                | spec.default       | expected a boolean
          'mode':true                     | spec.mode          | expected a string
          'port':1.5                      | spec.port          | 64-bit integer
          'memory':'1GB'                  | spec.memory        | expected a quantity
          'memory':'1e100000000'          | spec.memory        | exponent
          'memory':1e100000000            | spec.memory        | exponent
          'created':'2023-02-29T10:00:00Z'| spec.created       | expected a time
          'renewed':'2024-02-29T10:00:00Z'| spec.renewed       | six digits
          'blob':'a-b'                    | spec.blob          | base64
          'tags':'a'                      | spec.tags          | expected an array
          'parts':[{},{'size':[]}]        | spec.parts[1].size | but found an array
          'limits':{'cpu':{}}             | spec.limits.cpu    | expected a quantity
          'count':01                      | spec.count         | malformed
          'ratio':NaN                     | spec.ratio         | malformed
          'limits':{'cpu':tru}            | spec.limits.cpu    | malformed
          'text':'a' 'count':1            | spec               | comma
          'text':'a','text':'b'           | spec.text          | twice
          'limits':{'a':1,'a':2}          | spec.limits.a      | twice
          'x':1,'x':1                     | spec.x             | twice
          'x':{'y':[1,}                   | spec.x.y[1]        | malformed
          'templates':[{'kind':'Pod'}]    | spec.templates[0].kind | "Widget"
          """)
  void namesTheTypeThePathAndThePosition(String members, String path, String problem) {
    String json = json("{\n'spec':{" + members + "}}");

    assertThatThrownBy(() -> K8sJson.read(json, Widget.class))
        .isInstanceOfSatisfying(
            K8sJsonException.class,
            e -> {
              assertThat(e.path()).isEqualTo(path);
              assertThat(e.line()).isEqualTo(2);
              assertThat(e.column()).isGreaterThan(8);
            })
        .hasMessageStartingWith("Widget at " + path + " (line 2")
        .hasMessageContaining(problem);
    assertThatThrownBy(() -> new ObjectMapper().readValue(json, Widget.class))
        .isInstanceOf(JsonMappingException.class)
        .hasMessageContaining(path);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "[]", "7", "{", "{} {}", "{}x", "{\"apiVersion\":\"example.com/v2\"}"})
  void onlyOneWholeObjectOfTheRightKindIsRead(String json) {
    assertThatThrownBy(() -> K8sJson.read(json, Widget.class)).isInstanceOf(K8sJsonException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'secrets':{'k':'hunter2'}",
        "'secrets':{'k':hunter2}",
        "'secrets':'hunter2'",
        "'secrets':{'k':'1'hunter2'}",
        "'secretPart':{'size':8675309.5}"
      })
  void errorsHoldNoSensitiveValue(String members) {
    String json = json("{" + members + "}");

    assertThatThrownBy(() -> K8sJson.read(json, WidgetSpec.class))
        .satisfies(BadJsonTest::hidesSecrets);
    assertThatThrownBy(() -> new ObjectMapper().readValue(json, WidgetSpec.class))
        .satisfies(BadJsonTest::hidesSecrets);
  }

  @Test
  void textFormsHoldNoSensitiveValue() {
    Widget widget =
        Widget.builder()
            .editMetadata(
                m ->
                    m.putAnnotations("kubectl.kubernetes.io/last-applied-configuration", "hunter2"))
            .editSpec(
                s ->
                    s.text("shown")
                        .putSecrets("k", "8675309")
                        .editSecretPart(p -> p.name("hunter2")))
            .build();

    for (Object printed :
        List.of(
            widget,
            widget.asMap(),
            widget.toPatch().spec(),
            widget.toPatch().spec().value().secrets(),
            K8sList.of(Widget.class, List.of(widget)),
            GenericResource.of(widget))) {
      assertThat(printed.toString()).doesNotContain("hunter2", "8675309");
    }
    assertThat(widget.toString()).contains("text=shown");
  }

  @Test
  void depthAndSizeHaveLimits() {
    String within = "{\"x\":" + "[".repeat(999) + "]".repeat(999) + "}";
    WidgetSpec deep = K8sJson.read(within, WidgetSpec.class);
    assertThat(K8sJson.writeString(WidgetSpec.fromMap(deep.asMap()))).isEqualTo(within);

    assertThatThrownBy(() -> K8sJson.read("{\"x\":" + "[".repeat(100_000), WidgetSpec.class))
        .hasMessageContaining("1000 levels");
    assertThatThrownBy(
            () -> K8sJson.read("{\"text\":\"" + "a".repeat(17 << 20) + "\"}", WidgetSpec.class))
        .hasMessageContainingAll("at text", "past a limit");
    assertThatThrownBy(() -> K8sJson.read("{\"x\":" + "1".repeat(2000) + "}", WidgetSpec.class))
        .hasMessageContaining("past a limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'x':", "'anything':"})
  void theDeepestJsonLeavesRoomForTheCallersStack(String key) throws Exception {
    for (String level : List.of("[", "{'x':")) {
      String tooDeep = json("{" + key + level.repeat(2000));
      // Compiled frames are larger than the interpreter's, so the first reads prove little.
      FutureTask<Void> reads = new FutureTask<>(() -> refuseRepeatedly(tooDeep), null);
      new Thread(null, reads, "small stack", 896 * 1024).start();
      reads.get();
    }
  }

  private static void refuseRepeatedly(String tooDeep) {
    ObjectMapper mapper = new ObjectMapper();
    for (int i = 0; i < 20; i++) {
      assertThatThrownBy(() -> K8sJson.read(tooDeep, WidgetSpec.class))
          .hasMessageContaining("1000 levels");
      assertThatThrownBy(() -> mapper.readValue(tooDeep, WidgetSpec.class))
          .isInstanceOf(JsonMappingException.class);
    }
  }

  @Test
  void aClassThatWasNotGeneratedIsRefusedByName() {
    assertThatThrownBy(() -> K8sJson.read("{}", String.class))
        .hasMessageContaining("java.lang.String");
    assertThatThrownBy(() -> K8sJson.write(new Object())).hasMessageContaining("java.lang.Object");
  }

  private static void hidesSecrets(Throwable error) {
    for (Throwable each = error; each != null; each = each.getCause()) {
      assertThat(each.getMessage()).doesNotContain("hunter2", "8675309");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\0\0\0\"axi", "\0\0{\0"})
  void aStreamInNoEncodingIsBadJsonAndNotAFailureToRead(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);

    assertThatThrownBy(() -> K8sJson.read(new ByteArrayInputStream(bytes), Widget.class))
        .isInstanceOf(K8sJsonException.class);
    assertThatThrownBy(
            () -> K8sJson.readEach(new ByteArrayInputStream(bytes), Widget.class, w -> {}))
        .isInstanceOf(K8sJsonException.class);
  }
}
