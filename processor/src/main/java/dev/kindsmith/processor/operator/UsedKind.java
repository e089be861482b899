package dev.kindsmith.processor.operator;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.processor.model.CatalogType;
import java.util.Objects;

/** A kind that an operator reads, writes or admits. */
public record UsedKind(CatalogType type) {
  GroupVersionKind id() {
    return type.schema().kind();
  }

  public String group() {
    return id().group();
  }

  String plural() {
    return Objects.requireNonNull(type.schema().facets().get(Facet.PLURAL));
  }

  /** The name that its CRD has, if it has one. */
  public String crdName() {
    return plural() + "." + group();
  }

  boolean isNamespaced() {
    return !type.schema().facets().has(Facet.CLUSTER_SCOPED);
  }
}
