package dev.kindsmith.benchmarks;

import java.io.IOException;

/** One library's way to read and write JSON. */
interface Codec {
  Object decode(Workload workload, byte[] json) throws IOException;

  byte[] encode(Object value) throws IOException;
}
