package dev.kindsmith.benchmarks;

import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import java.util.List;
import java.util.Set;

/** An older version of {@link StockDef}, whose items have no shelf. */
@K8sResource(group = "benchmarks.example.com", version = "v1", kind = "Stock")
record OldStockDef(@ListKeys("name") List<Item> items, Set<String> tags) {
  record Item(String name, int count) {}
}
