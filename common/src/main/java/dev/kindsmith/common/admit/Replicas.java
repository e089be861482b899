package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The fields behind a scale subresource, which a server holds to a count's range. */
public final class Replicas {
  /** The path of the wanted count, where {@code @Scale} names none. */
  public static final String SPEC_PATH = ".spec.replicas";

  /** The path of the actual count, where {@code @Scale} names none. */
  public static final String STATUS_PATH = ".status.replicas";

  private static final Facets RANGE =
      Facets.NONE.with(Facet.MINIMUM, "0").with(Facet.MAXIMUM, Integer.toString(Integer.MAX_VALUE));

  private Replicas() {}

  static void check(Facets resource, Map<?, ?> object, Consumer<Finding> broken) {
    String json = resource.get(Facet.CRD_VERSION);
    Object scales =
        json != null && JsonText.read(json) instanceof Map<?, ?> version
            ? version.get("scale")
            : null;
    for (Object scale : scales instanceof List<?> list ? list : Collections.singletonList(scales)) {
      if (scale instanceof Map<?, ?> paths) {
        check(Objects.toString(paths.get("specReplicas"), SPEC_PATH), object, broken);
        check(Objects.toString(paths.get("statusReplicas"), STATUS_PATH), object, broken);
      }
    }
  }

  private static void check(String dotted, Map<?, ?> object, Consumer<Finding> broken) {
    List<Object> path = Stream.<Object>of((Object[]) dotted.split("\\.", -1)).skip(1).toList();
    Object value = object;
    for (Object name : path) {
      value = value instanceof Map<?, ?> map ? map.get(name) : null;
    }
    ValueRules.check(RANGE, value, message -> broken.accept(new Finding(path, message)));
  }
}
