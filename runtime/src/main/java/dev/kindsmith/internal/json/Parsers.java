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

  private static final int NAME_FEATURES =
      JsonFactory.Feature.collectDefaults() & ~REFUSING_COLLISIONS.getMask();
  private static final int PARSER_FEATURES =
      JsonParser.Feature.collectDefaults() & ~JsonParser.Feature.AUTO_CLOSE_SOURCE.getMask();
  private static final ByteQuadsCanonicalizer NAMES = ByteQuadsCanonicalizer.createRoot();

  private Parsers() {}

  /** For UTF-16, a byte order mark, and escapes on writing. */
  static final class Rare {
    static final JsonFactory FACTORY =
        JsonFactory.builder()
            .streamReadConstraints(LIMITS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(REFUSING_COLLISIONS)
            .build();

    private Rare() {}
  }

  static JsonParser of(byte[] json) throws IOException {
    return isPlainUtf8(json)
        ? shortcuts(context(), null, json, json.length)
        : Rare.FACTORY.createParser(json);
  }

  /** Closing the parser leaves the stream open. */
  static JsonParser of(InputStream json) throws IOException {
    byte[] first = json.readNBytes(2);
    if (!isPlainUtf8(first)) {
      PushbackInputStream again = new PushbackInputStream(json, 2);
      again.unread(first);
      return Rare.FACTORY.createParser(again);
    }
    IOContext context = context();
    byte[] buffer = context.allocReadIOBuffer();
    System.arraycopy(first, 0, buffer, 0, first.length);
    return shortcuts(context, json, buffer, first.length);
  }

  private static JsonParser shortcuts(
      IOContext context, @Nullable InputStream in, byte[] buffer, int end) {
    return new ShortcutParser(
        context, PARSER_FEATURES, in, NAMES.makeChild(NAME_FEATURES), buffer, end);
  }

  private static IOContext context() {
    return new IOContext(
        LIMITS,
        StreamWriteConstraints.defaults(),
        ErrorReportConfiguration.defaults(),
        JsonRecyclerPools.threadLocalPool().acquirePooled(),
        ContentReference.unknown(),
        /* managedResource= */ false);
  }

  private static boolean isPlainUtf8(byte[] start) {
    return start.length > 1 && start[0] > 0 && start[1] != 0;
  }
}
