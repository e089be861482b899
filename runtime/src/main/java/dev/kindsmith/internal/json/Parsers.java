package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.kindsmith.internal.value.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sets up Jackson's parsers. Plain UTF-8 gets a {@link ShortcutParser} without a {@link
 * JsonFactory}, because loading that class loads every parser and generator that it can make.
 */
final class Parsers {
  // Depth is counted by the decoder, which knows the path; Jackson's own limit is a backstop.
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxNestingDepth(Limits.DEPTH + 1)
          .maxStringLength(Limits.STRING_LENGTH)
          .maxNumberLength(Limits.NUMBER_LENGTH)
          .build();

  /** Labels and annotations are anyone's text, and may collide on purpose. */
  private static final JsonFactory.Feature REFUSING_COLLISIONS =
      JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW;

  /**
   * The user's build picks the Jackson version, and one that we have not seen may differ inside.
   */
  private static final boolean HAS_SHORTCUTS = tryShortcuts();

  private Parsers() {}

  private static boolean tryShortcuts() {
    byte[] trial = ShortcutParser.TRIAL.getBytes(StandardCharsets.US_ASCII);
    try (JsonParser parser = WithoutFactory.parser(null, trial, trial.length)) {
      return ((ShortcutParser) parser).passesTrial();
    } catch (LinkageError | RuntimeException | IOException differs) {
      return false;
    }
  }

  /** For UTF-16, a byte order mark, and a Jackson that the shortcuts do not fit. */
  static final class Stock {
    static final JsonFactory FACTORY =
        JsonFactory.builder()
            .streamReadConstraints(LIMITS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(REFUSING_COLLISIONS)
            .build();

    private Stock() {}
  }

  static JsonParser of(byte[] json) throws IOException {
    return isPlainUtf8(json) && HAS_SHORTCUTS
        ? WithoutFactory.parser(null, json, json.length)
        : Stock.FACTORY.createParser(json);
  }

  /** Closing the parser leaves the stream open. */
  static JsonParser of(InputStream json) throws IOException {
    byte[] first = json.readNBytes(2);
    if (!isPlainUtf8(first) || !HAS_SHORTCUTS) {
      PushbackInputStream again = new PushbackInputStream(json, 2);
      again.unread(first);
      return Stock.FACTORY.createParser(again);
    }
    return WithoutFactory.parser(json, first, first.length);
  }

  /** The parser, if it has shortcuts. Where the trial failed, their class may not even load. */
  static @Nullable ShortcutParser shortcutsOf(JsonParser parser) {
    return HAS_SHORTCUTS && parser instanceof ShortcutParser own ? own : null;
  }

  static boolean isPlainUtf8(byte[] start) {
    return start.length > 1 && start[0] > 0 && start[1] != 0;
  }

  /** Does what a factory would. A class of its own, so that only the trial can fail to link it. */
  private static final class WithoutFactory {
    private static final ByteQuadsCanonicalizer NAMES = ByteQuadsCanonicalizer.createRoot();
    private static final int NAME_FEATURES =
        JsonFactory.Feature.collectDefaults() & ~REFUSING_COLLISIONS.getMask();
    private static final int PARSER_FEATURES =
        JsonParser.Feature.collectDefaults() & ~JsonParser.Feature.AUTO_CLOSE_SOURCE.getMask();

    /** Holds about ten pods, since an object that the buffer's end cuts is read the slower way. */
    private static final int STREAM_BUFFER = 1 << 16;

    /** With a stream, the bytes are those that were already taken from it. */
    static JsonParser parser(@Nullable InputStream in, byte[] bytes, int end) {
      IOContext context =
          new IOContext(
              LIMITS,
              StreamWriteConstraints.defaults(),
              ErrorReportConfiguration.defaults(),
              JsonRecyclerPools.threadLocalPool().acquirePooled(),
              ContentReference.unknown(),
              /* managedResource= */ false);
      byte[] buffer = bytes;
      if (in != null) {
        buffer = Arrays.copyOf(bytes, STREAM_BUFFER);
      }
      return new ShortcutParser(
          context,
          PARSER_FEATURES,
          in == null ? null : new ZeroEnded(in),
          NAMES.makeChild(NAME_FEATURES),
          buffer,
          end);
    }
  }
}
