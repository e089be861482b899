package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An address with the length of its network's prefix. The bits past the prefix are kept. */
public record Cidr(IpAddress address, int length) implements LibraryValue {
  public static final CelType TYPE = OpaqueType.create("net.CIDR");

  private static final Pattern SYNTAX = Pattern.compile("([^/]++)/(0|[1-9][0-9]{0,2})");

  /** The block, or null if the text is not one. */
  public static @Nullable Cidr parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    IpAddress address = parts.matches() ? IpAddress.parse(parts.group(1)) : null;
    if (address == null) {
      return null;
    }
    int length = Integer.parseInt(parts.group(2));
    return length <= address.width() ? new Cidr(address, length) : null;
  }

  public Cidr masked() {
    return new Cidr(address.masked(length), length);
  }

  public boolean containsIp(IpAddress other) {
    return other.width() == address.width() && other.masked(length).equals(address.masked(length));
  }

  public boolean containsCidr(Cidr other) {
    return length <= other.length && containsIp(other.address);
  }

  @Override
  public CelType type() {
    return TYPE;
  }

  @Override
  public long size() {
    return (length + Byte.SIZE - 1L) / Byte.SIZE;
  }

  @Override
  public String toString() {
    return address + "/" + length;
  }
}
