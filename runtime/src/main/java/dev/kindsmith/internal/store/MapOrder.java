package dev.kindsmith.internal.store;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the maps whose order somebody chose from those whose order is an accident of hashing. */
final class MapOrder {
  private MapOrder() {}

  static boolean isDeliberate(Map<?, ?> map) {
    if (map instanceof LinkedHashMap<?, ?> || map instanceof SortedMap<?, ?>) {
      return true;
    } else if (map instanceof HashMap<?, ?> || map instanceof ConcurrentHashMap<?, ?>) {
      return false;
    }
    // Other libraries' maps, such as Guava's and our own, keep the order that they were given. A
    // JDK
    // wrapper hides the map inside it, but hands out its spliterator.
    return !map.getClass().getName().startsWith("java.")
        || map.keySet().spliterator().hasCharacteristics(Spliterator.ORDERED);
  }
}
