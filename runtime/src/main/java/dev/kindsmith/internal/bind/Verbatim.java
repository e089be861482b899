package dev.kindsmith.internal.bind;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object's entries, for a Jackson 3 mapper that lacks our module. Up to 3.2 such a mapper
 * applies its own inclusion setting to every map, which would drop a patch's removals and {@code
 * emptyDir: {}}. It does respect the setting on a getter, so each object, at any depth, is wrapped
 * in one of these.
 */
public final class Verbatim {
  private final Map<?, ?> object;

  /** Wraps a plain object. */
  public Verbatim(Map<?, ?> object) {
    this.object = object;
  }

  /** The entries, each of which must be written. */
  @JsonAnyGetter
  @JsonInclude(value = JsonInclude.Include.ALWAYS, content = JsonInclude.Include.ALWAYS)
  public Map<String, @Nullable Object> entries() {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    object.forEach((key, value) -> entries.put(key.toString(), wrap(value)));
    return entries;
  }

  /** Any plain value, with the objects in it wrapped. */
  public static @Nullable Object wrap(@Nullable Object plain) {
    if (plain instanceof List<?> items) {
      return items.stream().map(Verbatim::wrap).toList();
    }
    return plain instanceof Map<?, ?> map ? new Verbatim(map) : plain;
  }
}
