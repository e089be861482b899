package dev.kindsmith.testing.internal.request;

import dev.kindsmith.Selector;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.store.ObjectKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The objects that a list, a watch or a delete of a collection is about. */
public final class ObjectFilter {
  private static final Pattern UNESCAPED_COMMA = Pattern.compile("(?<!\\\\),");
  private static final Pattern TERM = Pattern.compile("(.*?)(!=|==|=)(.*)", Pattern.DOTALL);

  private final ApiCall call;
  private final Selector labels;
  private final List<Predicate<Object>> fields = new ArrayList<>();

  public ObjectFilter(ApiCall call) {
    this.call = call;
    try {
      this.labels = Selector.parse(call.parameter("labelSelector"));
    } catch (IllegalArgumentException e) {
      throw new ApiError(400, "unable to parse requirement: " + e.getMessage());
    }
    UNESCAPED_COMMA
        .splitAsStream(call.parameter("fieldSelector"))
        .filter(term -> !term.isEmpty())
        .forEach(term -> fields.add(fieldTest(term)));
  }

  /** Whether the key is of this resource and namespace. */
  public boolean covers(ObjectKey key) {
    return key.resource().equals(call.kind().resource())
        && (call.namespace().isEmpty() || key.namespace().equals(call.namespace()));
  }

  /** Whether the object, which is in the call's version, matches both selectors. */
  public boolean matches(Map<String, @Nullable Object> object) {
    return labels.matches(Meta.labels(object))
        && fields.stream().allMatch(test -> test.test(object));
  }

  public boolean hasSelectors() {
    return !fields.isEmpty() || !call.parameter("labelSelector").isEmpty();
  }

  private Predicate<Object> fieldTest(String term) {
    Matcher parts = TERM.matcher(term);
    if (!parts.matches()) {
      throw new ApiError(400, "invalid selector: can't understand '" + term + "'");
    }
    String field = parts.group(1);
    HostedKind kind = call.kind();
    String builtIn = kind.facts().selectedPath(field);
    if (!field.equals("metadata.name")
        && !field.equals("metadata.namespace")
        && builtIn == null
        && !kind.shape().serving().selectableFields().contains("." + field)) {
      throw new ApiError(400, "field label not supported: " + field);
    }
    ValuePath path = ValuePath.parse(builtIn != null ? builtIn : field);
    String absent = kind.isBuiltIn() ? zeroAt(path) : "";
    String wanted = parts.group(3).replaceAll("\\\\([\\\\,=])", "$1");
    boolean isNegated = parts.group(2).equals("!=");
    return object -> Objects.toString(path.find(object), absent).equals(wanted) != isNegated;
  }

  /** A built-in kind selects by Go's zero value where a field is absent. */
  private String zeroAt(ValuePath path) {
    SchemaCursor place = call.kind().schema().declaredAlong(path.steps());
    return place.is(ValueKind.BOOLEAN) ? "false" : place.is(ValueKind.INT) ? "0" : "";
  }
}
