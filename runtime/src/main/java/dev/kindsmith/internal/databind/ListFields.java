package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sList;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a {@link K8sList} while Jackson 3 reads it. */
public final class ListFields<T> {
  private final Map<String, @Nullable Object> all = new LinkedHashMap<>();
  private Class<?> itemType = GenericResource.class;

  @JsonProperty("items")
  public void setItems(@Nullable List<@Nullable T> items) {
    all.put("items", items);
    for (Object item : items == null ? List.of() : items) {
      if (item instanceof Slotted) {
        itemType = item.getClass();
      }
    }
  }

  @JsonAnySetter
  public void setOther(String name, @Nullable Object value) {
    all.put(name, value);
  }

  public Class<?> itemType() {
    return itemType;
  }

  public Map<String, @Nullable Object> all() {
    return all;
  }

  /** The shape of a list with this type argument, which may be a wildcard's bound. */
  public static Shape shapeFor(Class<?> items) {
    Class<?> concrete = Slotted.class.isAssignableFrom(items) ? items : GenericResource.class;
    return Shape.ofObject(K8sList.of(concrete, List.of()));
  }
}
