package dev.kindsmith.pulumi.internal;

import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the properties that Pulumi gives back into the values of generated output classes. */
public final class Receiver {
  /** In outputs the provider spells these keys with underscores, at any depth and in any kind. */
  private static final Set<String> RENAMED_KEYS =
      Stream.of(
              "embedded_resource",
              "int_or_string",
              "list_map_keys",
              "list_type",
              "map_type",
              "preserve_unknown_fields",
              "validations")
          .map(name -> "x_kubernetes_" + name)
          .collect(Collectors.toUnmodifiableSet());

  private Receiver() {}

  /** Whether Pulumi's SDK neither sends nor delivers a top-level field of this name. */
  public static boolean isReserved(String wireName) {
    return wireName.equals("id") || wireName.equals("urn") || wireName.isBlank();
  }

  /**
   * A top-level field as the kind's accessor would hold it, or null if it is absent.
   *
   * @param owner the class that messages name
   */
  public static @Nullable Object read(
      String owner, Shape kind, String wireName, @Nullable Object property) {
    if (property == null) {
      return null;
    }
    Place root = Place.root(owner);
    Map<String, @Nullable Object> fields = new HashMap<>();
    fields.put(wireName, restore(root.member(kind, wireName), property));
    try {
      return DeclaredValues.orNull(
          PlainDecoder.KEEPING_NULLS.struct(kind, fields, 0),
          Objects.requireNonNull(kind.field(wireName)).index());
    } catch (Mismatch mismatch) {
      throw root.error(mismatch);
    }
  }

  private static String serverKey(String key, Place object) {
    boolean isRenamed =
        RENAMED_KEYS.contains(key) && !object.schema().declaredFields().containsKey(key);
    return isRenamed ? key.replace('_', '-') : key;
  }

  /** The value with its integers restored. Keys are sorted, as their own order was lost. */
  private static @Nullable Object restore(Place place, @Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> entries = new TreeMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        String key = serverKey(entry.getKey().toString(), place);
        entries.put(key, restore(place.member(place.shape(), key), entry.getValue()));
      }
      return entries;
    } else if (value instanceof List<?> list) {
      List<@Nullable Object> items = new ArrayList<>();
      list.forEach(item -> items.add(restore(place.item(items.size()), item)));
      return items;
    }
    return value instanceof Double number ? Numbers.receive(number, place) : value;
  }
}
