package dev.kindsmith.cel.value;

import com.google.common.net.InetAddresses;
import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An address as a rule has it: with no zone, no leading zeros, and no IPv4 mapped into IPv6.
 *
 * @param width 32 or 128 bits
 */
public record IpAddress(BigInteger bits, int width) implements LibraryValue {
  public static final CelType TYPE = OpaqueType.create("net.IP");

  private static final Pattern CHARACTERS = Pattern.compile("[0-9a-fA-F:.]{2,45}");

  /** The address, or null if the text is not one. Nothing is looked up. */
  public static @Nullable IpAddress parse(String text) {
    if (!CHARACTERS.matcher(text).matches() || !InetAddresses.isInetAddress(text)) {
      return null;
    }
    byte[] bytes = InetAddresses.forString(text).getAddress();
    boolean mapped = bytes.length == 4 && text.contains(":");
    return mapped ? null : new IpAddress(new BigInteger(1, bytes), bytes.length * Byte.SIZE);
  }

  public long family() {
    return width == 32 ? 4 : 6;
  }

  public boolean isUnspecified() {
    return bits.signum() == 0;
  }

  public boolean isLoopback() {
    return width == 32 ? leading(8) == 127 : bits.equals(BigInteger.ONE);
  }

  public boolean isLinkLocalMulticast() {
    return width == 32 ? leading(24) == 0xe00000 : (leading(16) & 0xff0f) == 0xff02;
  }

  public boolean isLinkLocalUnicast() {
    return width == 32 ? leading(16) == 0xa9fe : leading(10) == 0xfe80 >> 6;
  }

  /** Whether it is none of the special sorts. A private address counts as global. */
  public boolean isGlobalUnicast() {
    boolean multicast = width == 32 ? leading(4) == 0xe : leading(8) == 0xff;
    boolean broadcast = width == 32 && bits.bitCount() == 32;
    return !(isUnspecified() || isLoopback() || isLinkLocalUnicast() || multicast || broadcast);
  }

  /** The address with only its first bits kept. */
  IpAddress masked(int length) {
    return new IpAddress(bits.shiftRight(width - length).shiftLeft(width - length), width);
  }

  private int leading(int count) {
    return bits.shiftRight(width - count).intValue();
  }

  @Override
  public CelType type() {
    return TYPE;
  }

  @Override
  public long size() {
    return width / Byte.SIZE;
  }

  /** The canonical spelling. */
  @Override
  public String toString() {
    return InetAddresses.toAddrString(
        width == 32
            ? InetAddresses.fromIPv4BigInteger(bits)
            : InetAddresses.fromIPv6BigInteger(bits));
  }
}
