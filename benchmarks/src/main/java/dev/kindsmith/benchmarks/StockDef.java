package dev.kindsmith.benchmarks;

import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A kind with a long list and a set, for {@link Growth}. */
@K8sResource(group = "benchmarks.example.com", version = "v2", kind = "Stock")
record StockDef(@ListKeys("name") List<Item> items, Set<String> tags) {
  record Item(String name, int count, Optional<String> shelf) {}
}
