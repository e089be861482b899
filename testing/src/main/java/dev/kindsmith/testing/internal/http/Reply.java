package dev.kindsmith.testing.internal.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to one request. */
public sealed interface Reply {
  /** An answer that is known in full. */
  record Complete(int code, String mediaType, String body, List<String> warnings)
      implements Reply {}

  /** Lines of JSON that go out as they come: in chunks, or as the messages of a WebSocket. */
  non-sealed interface Streamed extends Reply {
    /** Waits for the next line, and returns null after the last. */
    @Nullable String nextLine() throws InterruptedException;

    /** Ends the stream. Any thread may call this, and more than once. */
    void end();
  }
}
