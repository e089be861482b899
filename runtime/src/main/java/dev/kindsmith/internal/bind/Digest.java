package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Spelled;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The digest of a stored value. Users keep these, so nothing that goes into one may ever change.
 */
public final class Digest {
  private Digest() {}

  /** SHA-256 over the {@link Canonical} text in UTF-16, which unlike UTF-8 holds any String. */
  public static String of(Object stored) {
    String text = Canonical.text(unspelled(stored));
    ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(2, text.length()));
    bytes.asCharBuffer().put(text);
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256.", e);
    }
  }

  /** A plain value that is the same for all that {@link Equality} takes for equal. */
  private static @Nullable Object unspelled(@Nullable Object stored) {
    if (stored instanceof Slotted object) {
      Map<String, @Nullable Object> fields = Trees.object(unspelled(Slots.unknown(object)));
      for (Field field : Slots.shape(object).fields) {
        Object value =
            field.constant != null ? field.constant : Slots.stored(object, field.index());
        if (value != Slots.ABSENT) {
          fields.put(field.wireName(), unspelled(value));
        }
      }
      return fields;
    } else if (stored instanceof FrozenMap<?> map) {
      Map<String, @Nullable Object> entries = new HashMap<>();
      for (int i = 0; i < map.stored.length; i += 2) {
        entries.put(FrozenMap.keyAt(map.stored, i), unspelled(map.stored[i + 1]));
      }
      return entries;
    } else if (stored instanceof FrozenList<?> list) {
      return Arrays.stream(list.stored).map(Digest::unspelled).toList();
    } else if (stored instanceof Spelled spelled) {
      return unspelled(spelled.value() instanceof Double ? spelled.number() : spelled.value());
    }
    return stored instanceof JsonValue json ? unspelled(json.toPlain()) : scalar(stored);
  }

  private static @Nullable Object scalar(@Nullable Object stored) {
    if (stored instanceof Quantity quantity) {
      return quantity.toBigDecimal();
    } else if (stored instanceof Time time) {
      return time.toInstant().toString();
    } else if (stored instanceof MicroTime time) {
      return time.toInstant().toString();
    } else if (stored instanceof K8sDuration duration) {
      return duration.toDuration().toString();
    } else if (stored instanceof Bytes bytes) {
      return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
    // JDKs differ in the digits that they print for some doubles.
    return stored instanceof Double ? new BigDecimal(JsonText.write(stored)) : Plain.view(stored);
  }
}
