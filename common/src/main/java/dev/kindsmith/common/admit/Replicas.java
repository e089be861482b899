package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.DeclaredVersion.ScalePaths;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The fields behind a scale subresource, which a server holds to a count's range. */
final class Replicas {
  private static final Facets RANGE =
      Facets.NONE.with(Facet.MINIMUM, "0").with(Facet.MAXIMUM, Integer.toString(Integer.MAX_VALUE));

  private Replicas() {}

  static void check(@Nullable ScalePaths scale, @Nullable Object object, Consumer<Finding> broken) {
    if (scale != null) {
      for (String text : List.of(scale.specReplicas(), scale.statusReplicas())) {
        ValuePath path = ValuePath.parseOrKey(text);
        ValueRules.check(RANGE, path.find(object), path, broken);
      }
    }
  }
}
