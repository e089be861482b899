package dev.kindsmith.testing;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Random objects of a kind, as a server would store them. Rules cannot be solved, so whatever
 * breaks one is drawn again until the whole is valid.
 */
final class ValidObjects {
  private static final int MOST_REPAIRS = 500;

  private final Shape type;
  private final Random random;
  private final RandomValues values;

  ValidObjects(Shape type, Random random) {
    this.type = type;
    this.random = random;
    this.values = new RandomValues(random);
  }

  Map<String, @Nullable Object> next() {
    Map<String, @Nullable Object> object = draw();
    List<Finding> findings = List.of();
    for (int i = 0; i < MOST_REPAIRS; i++) {
      object = new WritePipeline(type).stored(object);
      findings = new WritePipeline(type).check(object).findings();
      if (findings.isEmpty()) {
        return object;
      }
      for (Finding finding : findings) {
        object = redrawn(object, finding.path());
      }
    }
    throw new IllegalStateException(
        "Cannot make a valid %s by chance; at \"%s\": %s. Use count(0), and give objects to including."
            .formatted(type.name(), findings.get(0).path(), findings.get(0).message()));
  }

  private Map<String, @Nullable Object> draw() {
    Map<String, @Nullable Object> object = Trees.object(values.of(type.cursor(), 0));
    if (!type.cursor().has(Facet.CLUSTER_SCOPED)) {
      Trees.objectIn(object, "metadata").put("namespace", "default");
    }
    return object;
  }

  /** Now and then it draws the parent instead, which may then do without the value. */
  private Map<String, @Nullable Object> redrawn(
      Map<String, @Nullable Object> object, ValuePath path) {
    ValuePath parent = path.parent();
    if (parent == null || path.steps().get(0).equals("metadata")) {
      return draw();
    }
    if (random.nextInt(4) == 0) {
      return redrawn(object, parent);
    }
    SchemaCursor place = type.cursor().declaredAlong(path.steps());
    Object holder = parent.find(object);
    if (holder instanceof List<?> items) {
      int index = ValuePath.indexIn(items, path.last());
      if (index >= 0) {
        Trees.array(holder).set(index, values.of(place, path.size()));
      }
    } else if (holder instanceof Map<?, ?>) {
      Trees.object(holder).put(path.last().toString(), values.of(place, path.size()));
    }
    return object;
  }
}
