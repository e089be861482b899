package dev.kindsmith.internal.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads and writes eight bytes at a time. The first byte is the word's lowest. */
public final class EightBytes {
  private static final VarHandle VIEW =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  public static final long TRUE = of("true");
  public static final long FALSE = of("false");

  private EightBytes() {}

  private static long of(String ascii) {
    return get(Arrays.copyOf(ascii.getBytes(StandardCharsets.US_ASCII), Long.BYTES), 0);
  }

  public static long get(byte[] bytes, int position) {
    return (long) VIEW.get(bytes, position);
  }

  public static void set(byte[] bytes, int position, long word) {
    VIEW.set(bytes, position, word);
  }
}
