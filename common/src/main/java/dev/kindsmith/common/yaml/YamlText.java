package dev.kindsmith.common.yaml;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.events.DocumentEndEvent;
import org.yaml.snakeyaml.events.DocumentStartEvent;
import org.yaml.snakeyaml.events.ImplicitTuple;
import org.yaml.snakeyaml.events.MappingEndEvent;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceEndEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.events.StreamEndEvent;
import org.yaml.snakeyaml.events.StreamStartEvent;

/** Writes plain values as block YAML that kubectl reads back the same. */
public final class YamlText {
  private static final ImplicitTuple NO_TAG = new ImplicitTuple(true, true);

  // Text to kubectl, but a date, a number or a marker to other YAML readers.
  static final Pattern AMBIGUOUS =
      Pattern.compile(
          "<<|=|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}(?:[Tt ].*)?|[-+]?[0-9][0-9_]*+:[0-9:._]++"
              + "|[-+]?[0-9_]*+\\.?[0-9_]++(?:[eE][-+]?[0-9]++)?|[-+]?[0-9]++[eE][-+]?[0-9]++"
              + "|0x\\p{XDigit}++|(?:---|\\.\\.\\.).*");

  // UTF-8 cannot hold half a pair, and kubectl refuses its escape. A server stores U+FFFD for one.
  static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private YamlText() {}

  /** One document, with maps in their own order and no separator line. */
  public static String write(@Nullable Object value) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setWidth(Integer.MAX_VALUE);
    options.setMaxSimpleKeyLength(512);
    StringWriter text = new StringWriter();
    Emitter emitter = new Emitter(text, options);
    try {
      emitter.emit(new StreamStartEvent(null, null));
      emitter.emit(new DocumentStartEvent(null, null, false, null, null));
      emit(value, emitter);
      emitter.emit(new DocumentEndEvent(null, null, false));
      emitter.emit(new StreamEndEvent(null, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // The emitter leaves a byte order mark bare inside its quotes, where it derails kubectl.
    return text.toString().replace("\ufeff", "\\uFEFF");
  }

  private static void emit(@Nullable Object value, Emitter emitter) throws IOException {
    if (value instanceof Map<?, ?> map) {
      emitter.emit(new MappingStartEvent(null, null, true, null, null, FlowStyle.BLOCK));
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        emit((String) entry.getKey(), emitter);
        emit(entry.getValue(), emitter);
      }
      emitter.emit(new MappingEndEvent(null, null));
    } else if (value instanceof List<?> list) {
      emitter.emit(new SequenceStartEvent(null, null, true, null, null, FlowStyle.BLOCK));
      for (Object item : list) {
        emit(item, emitter);
      }
      emitter.emit(new SequenceEndEvent(null, null));
    } else if (value instanceof String given) {
      String text = LONE_SURROGATE.matcher(given).replaceAll("\uFFFD");
      emitter.emit(new ScalarEvent(null, null, NO_TAG, text, null, null, styleOf(text)));
    } else {
      String literal = JsonText.literal(value);
      emitter.emit(new ScalarEvent(null, null, NO_TAG, literal, null, null, ScalarStyle.PLAIN));
    }
  }

  // The emitter falls back on quotes by itself where the syntax needs them.
  private static ScalarStyle styleOf(String text) {
    if (text.chars()
        .anyMatch(c -> c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029 || c == 0xFEFF)) {
      return ScalarStyle.DOUBLE_QUOTED;
    }
    if (text.indexOf('\n') >= 0) {
      // kubectl takes a tab that opens a block for indentation, and an editor trims blank lines.
      boolean fragile = Character.isWhitespace(text.charAt(0)) || text.endsWith("\n\n");
      return fragile ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.LITERAL;
    }
    boolean staysText =
        YamlScalars.plain(text) instanceof String && !AMBIGUOUS.matcher(text).matches();
    return staysText ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED;
  }
}
