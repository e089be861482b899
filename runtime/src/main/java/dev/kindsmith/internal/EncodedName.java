package dev.kindsmith.internal;

import java.io.IOException;

/** A field's quoted name and its colon, ready to be copied out or compared. */
final class EncodedName {
  final byte[] bytes;
  final long[] words;

  EncodedName(String wireName) throws IOException {
    BufferOutput alone = new BufferOutput(null);
    alone.name(wireName);
    this.bytes = alone.toByteArray();
    this.words = ByteScanner.toWords(bytes);
  }
}
