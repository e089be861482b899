package dev.kindsmith.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.SharingReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** K8sJson takes shortcuts that a plain mapper does not, and must give the same results. */
class ShortcutsTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final String DOCUMENT =
      """
      {"text":"plain","anything":{".":{},"f:a":{"f:b":{},"f:c":{"f:d":{}}},"f:ab":{},\
      "k:{\\"port\\":80}":{".":{},"f:x":{}}},"tags":["a","b"],"count":0,"big":123456789,\
      "default":true,"port":null,"ratios":[1,20],"parts":[{"size":10,"name":"n"},{}],"x":false,\
      "limits":{"b":"1","c":"2Mi","bc":3},"children":{"c":[{"default":false,"count":10000000}]},\
      "embedded":{"apiVersion":"v1","kind":"K","metadata":{"deletionGracePeriodSeconds":30,\
      "labels":{"b":"","":"c"}}},"last":"so that every field above has room for a shortcut"}""";

  private static final String INDENTED = indented();
  private static final List<String> LAYOUTS =
      List.of(
          DOCUMENT,
          DOCUMENT,
          INDENTED,
          INDENTED.replace(" : ", ": "),
          INDENTED.replace("\n", "\r\n").replace("  ", "\t"));

  private static String indented() {
    try {
      return MAPPER.readTree(DOCUMENT).toPrettyString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void everyLayoutReportsAWrongTypeWhereTheStockParserDoes() {
    for (String layout : LAYOUTS) {
      String json = layout.replace("30", "[]");
      K8sJson.read(layout, WidgetSpec.class);
      Throwable stock =
          catchThrowable(
              () -> MAPPER.readValue(json.getBytes(StandardCharsets.UTF_8), WidgetSpec.class));

      assertThatThrownBy(() -> K8sJson.read(json, WidgetSpec.class))
          .hasMessageContaining("line")
          .hasMessage(stock.getCause().getMessage());
    }
  }

  @Test
  void everyCharacterIsWrittenAsJacksonWritesIt() throws IOException {
    StringBuilder all = new StringBuilder("plain");
    IntStream.rangeClosed(0, Character.MAX_VALUE).forEach(c -> all.append((char) c));

    assertThat(K8sJson.write(all.toString())).isEqualTo(MAPPER.writeValueAsBytes(all.toString()));
  }

  @Property(seed = "1", tries = 40_000)
  void damagedDocumentsAreReadOrRefusedAlike(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(LAYOUTS.get(random.nextInt(LAYOUTS.size())));
    for (int edits = random.nextInt(3); edits > 0; edits--) {
      int position = 2 + random.nextInt(text.length() - 4);
      String piece = String.valueOf("{}[]\",:\\ bc09.e-\n\u00e9".charAt(random.nextInt(18)));
      text.replace(position, position + random.nextInt(2), random.nextInt(4) == 0 ? "" : piece);
    }
    byte[] json = text.toString().getBytes(StandardCharsets.UTF_8);
    Optional<String> expected = throughMapper(json);

    assertThat(written(() -> K8sJson.read(json, WidgetSpec.class))).isEqualTo(expected);
    assertThat(written(() -> K8sJson.read(trickle(json, random), WidgetSpec.class)))
        .isEqualTo(expected);
  }

  @Test
  void aWrongTypeIsReportedAtTheSamePosition() {
    for (String wrong : List.of("\"1\"", "true", "[]", "{}")) {
      String json = DOCUMENT.replaceFirst("10", wrong);
      // A good read first, so that every field is the expected one.
      K8sJson.read(DOCUMENT, WidgetSpec.class);

      assertThatThrownBy(() -> K8sJson.read(json, WidgetSpec.class))
          .hasMessageContaining("column " + (DOCUMENT.indexOf("10") + 1) + ")");
    }
  }

  @Test
  void everyFormOfStringAndNumberIsReadAsTheStockParserReadsIt() throws IOException {
    String forms =
        "\"\\n\\t\\/\\b\\f\\r\\\\\\\"\" \"\\u00e9\\uD83D\\ude00\\ud83d\" \"\\u12\" \"\\x\" \"caf\u00e9\ud83d\ude00\ufffd\" \"\t\" \"\u007f\" -0 -0.0 0e0 1E+2 1e-2 1.50 1. .5 - -a 01 +1 1e 1e400 123456789012345678 9223372036854775808 -2147483649 tru truee nul null0 {} [] [,] {,} [1,]";
    for (String form : forms.split(" ", -1)) {
      for (String place :
          List.of(
              "{\"x\":%s}",
              "{\"text\":%s}",
              "{\"big\":%s}",
              "{\"ratio\":%s}",
              "{\"anything\":[%s]}",
              "{\"x\":{%s:1}}")) {
        byte[] json = place.formatted(form).getBytes(StandardCharsets.UTF_8);

        assertThat(written(() -> K8sJson.read(json, WidgetSpec.class)))
            .as(place, form)
            .isEqualTo(throughMapper(json));
      }
    }
  }

  @Property(seed = "3", tries = 20_000)
  void anyBytesInAStringAreReadOrRefusedAlike(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] json = "{\"text\":\"____\"}".getBytes(StandardCharsets.UTF_8);
    for (int i = 9; i < 13; i++) {
      json[i] = (byte) (random.nextBoolean() ? 0x80 + random.nextInt(0x40) : random.nextInt(0x100));
    }

    assertThat(written(() -> K8sJson.read(json, WidgetSpec.class))).isEqualTo(throughMapper(json));
  }

  @Test
  void aLongListIsTheSameWhereverAStreamsBufferEnds() throws IOException {
    String items =
        IntStream.range(0, 600)
            .mapToObj(seed -> new WidgetJson(seed % 200).widget())
            .collect(Collectors.joining(",\n"));
    byte[] json = ("{\"items\":[" + items + "]}").getBytes(StandardCharsets.UTF_8);
    byte[] stock = K8sJson.write(MAPPER.readValue(json, new TypeReference<K8sList<Widget>>() {}));

    assertThat(K8sJson.write(K8sJson.readList(json, Widget.class))).isEqualTo(stock);
    assertThat(K8sJson.write(K8sJson.readList(new ByteArrayInputStream(json), Widget.class)))
        .isEqualTo(stock);
    assertThat(K8sJson.write(K8sJson.readList(trickle(json, new Random(1)), Widget.class)))
        .isEqualTo(stock);
    assertThat(K8sJson.write(SharingReader.create().readList(json, Widget.class))).isEqualTo(stock);
  }

  @Test
  void integersOfEveryLengthAreReadAndWrittenBack() {
    for (long power = 1; power <= 1_000_000_000; power *= 10) {
      for (long number : List.of(power - 1, power, -power)) {
        String json =
            "{\"count\":%d,\"big\":%d,\"tags\":[\"room for shortcuts\"]}".formatted(number, number);
        WidgetSpec spec = K8sJson.read(json, WidgetSpec.class);

        assertThat(spec.big()).contains(number);
        assertThat(K8sJson.writeString(spec)).isEqualTo(json);
      }
    }
  }

  @Test
  void aWriteInsideAWriteHasItsOwnBuffer() throws IOException {
    WidgetSpec spec = K8sJson.read(DOCUMENT, WidgetSpec.class);
    ByteArrayOutputStream meddling =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            K8sJson.write(Part.builder().name("other").build());
            super.write(bytes, offset, length);
          }
        };

    K8sJson.write(spec, meddling);

    assertThat(meddling.toByteArray()).isEqualTo(MAPPER.writeValueAsBytes(spec));
  }

  @Property(seed = "2", tries = 300)
  void everyWayOfWritingGivesTheSameBytes(@ForAll long seed) throws IOException {
    Widget widget =
        K8sJson.read(new WidgetJson(seed).widget(), Widget.class).toBuilder()
            .editMetadata(m -> m.name("n".repeat(Math.floorMod(seed, 70_000))))
            .build();
    ByteArrayOutputStream streamed = new ByteArrayOutputStream();

    K8sJson.write(widget, streamed);

    assertThat(K8sJson.write(widget))
        .isEqualTo(MAPPER.writeValueAsBytes(widget))
        .isEqualTo(streamed.toByteArray());
  }

  /** Whether a syntax error at a key names that key depends on whether the key was expected. */
  private static String itemOf(K8sJsonException error) {
    return error.path().substring(0, error.path().indexOf(']') + 1);
  }

  private static Optional<String> throughMapper(byte[] json) {
    try {
      WidgetSpec spec =
          MAPPER
              .readerFor(WidgetSpec.class)
              .with(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(json);
      return Optional.of(K8sJson.writeString(spec));
    } catch (IOException refused) {
      return Optional.empty();
    }
  }

  private static Optional<String> written(Reading reading) throws IOException {
    try {
      return Optional.of(K8sJson.writeString(reading.read()));
    } catch (K8sJsonException refused) {
      return Optional.empty();
    }
  }

  /** Ends the parser's buffer in the middle of values. */
  private static InputStream trickle(byte[] json, Random random) {
    return new ByteArrayInputStream(json) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(length, 1 + random.nextInt(120)));
      }

      @Override
      public synchronized int available() {
        return 0;
      }
    };
  }

  private interface Reading {
    Object read() throws IOException;
  }

  @Property(seed = "4", tries = 3000)
  void aDamagedStreamedListGivesTheItemsAndTheErrorOfAWholeRead(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    String item = "{\"spec\":{\"text\":\"caf\u00e9\",\n \"tags\":[\"a\"],\"count\":1}}";
    String list =
        "{\"other\":[1],\n\"items\":[ %s,%s,\r\n%s ],\"metadata\":{}}".formatted(item, item, item);
    StringBuilder text = new StringBuilder(random.nextBoolean() ? list : list.replace("\n", ""));
    int position = 2 + random.nextInt(text.length() - 2);
    text.replace(
        position,
        position + random.nextInt(2),
        List.of("", ",", "]", "}", " ", "1", "\"", "null,").get(random.nextInt(8)));
    byte[] json = text.toString().getBytes(StandardCharsets.UTF_8);
    List<Widget> whole = new ArrayList<>();
    List<Widget> streamed = new ArrayList<>();

    Throwable expected =
        catchThrowable(() -> whole.addAll(K8sJson.readList(json, Widget.class).items()));
    Throwable found =
        catchThrowable(() -> K8sJson.readEach(trickle(json, random), Widget.class, streamed::add));

    if (expected instanceof K8sJsonException error) {
      assertThat(found)
          .isInstanceOfSatisfying(
              K8sJsonException.class,
              other ->
                  assertThat(List.of(itemOf(other), other.line(), other.column()))
                      .as(text.toString())
                      .isEqualTo(List.of(itemOf(error), error.line(), error.column())));
    } else {
      assertThat(found).isNull();
      assertThat(K8sJson.readList(trickle(json, random), Widget.class))
          .isEqualTo(K8sJson.readList(json, Widget.class));
      assertThat(streamed).isEqualTo(whole.stream().filter(Objects::nonNull).toList());
    }
  }

  @Test
  void aStreamedItemIsHandedOutBeforeMoreTextIsAwaited() {
    InputStream broken =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("lost");
          }

          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            return read();
          }
        };
    String large = "{\"spec\":{\"text\":\"" + "a".repeat(1 << 20) + "\"}}";
    byte[] start = ("{\"items\":[" + large + ",{},{\"spec").getBytes(StandardCharsets.UTF_8);
    List<Widget> items = new ArrayList<>();

    assertThatThrownBy(
            () ->
                K8sJson.readEach(
                    new SequenceInputStream(new ByteArrayInputStream(start), broken),
                    Widget.class,
                    items::add))
        .hasMessage("lost");
    assertThat(items).hasSize(2);
  }
}
