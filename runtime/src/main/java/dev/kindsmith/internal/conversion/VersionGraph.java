package dev.kindsmith.internal.conversion;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.ConversionException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hub version and its spokes, which converts plain objects between any two of them.
 *
 * @param spokes the way from each spoke to the hub, by apiVersion
 */
public record VersionGraph(ResourceType<?> hub, Map<String, VersionStep> spokes) {
  /** This graph with one more spoke, given the functions to the hub and from it. */
  public VersionGraph with(VersionFunction toHub, VersionFunction fromHub) {
    ResourceType<?> spoke = ResourceType.of(toHub.source());
    if (!spoke.group().equals(hub.group()) || !spoke.kind().equals(hub.kind())) {
      throw new IllegalArgumentException(spoke + " is not a version of " + hub + ".");
    }
    if (spoke.version().equals(hub.version()) || spokes.containsKey(spoke.apiVersion())) {
      throw new IllegalArgumentException(spoke + " is among these versions already.");
    }
    Map<String, VersionStep> more = new LinkedHashMap<>(spokes);
    more.put(spoke.apiVersion(), new VersionStep(toHub, fromHub));
    return new VersionGraph(hub, more);
  }

  /** The class of each version, the hub's first. */
  public List<Class<? extends K8sObject>> classes() {
    List<Class<? extends K8sObject>> classes = new ArrayList<>(List.of(hub.type()));
    spokes.values().forEach(step -> classes.add(step.forth().source()));
    return List.copyOf(classes);
  }

  /** A copy of the object in the wanted apiVersion. */
  public Map<String, @Nullable Object> convert(Map<?, ?> object, String wanted) {
    Map<String, @Nullable Object> tree = Trees.copyObject(object);
    String present = String.valueOf(tree.get("apiVersion"));
    if (!hub.kind().equals(tree.get("kind"))) {
      throw new ConversionException(
          "These are versions of " + hub.kind() + ", not of " + tree.get("kind") + ".");
    }
    VersionStep up = toHub(present);
    VersionStep down = toHub(wanted);
    if (present.equals(wanted)) {
      return tree;
    }
    Map<String, @Nullable Object> inHub = up == null ? tree : up.convert(tree);
    return down == null ? inHub : down.reversed().convert(inHub);
  }

  /** As {@link #convert}, for a server: see {@link ConversionDefaults}. */
  public Map<String, @Nullable Object> convertForServer(
      Map<String, @Nullable Object> object, String wanted) {
    Map<String, @Nullable Object> converted = convert(object, wanted);
    SchemaCursor from = top(String.valueOf(object.get("apiVersion")));
    if (!ConversionDefaults.filled(from, object).equals(object)) {
      SchemaCursor to = top(wanted);
      ConversionDefaults.removeFrom(to, converted, SharedFields.copy(from, to, object));
    }
    return converted;
  }

  private SchemaCursor top(String apiVersion) {
    VersionStep step = toHub(apiVersion);
    return Shape.of(step == null ? hub.type() : step.forth().source()).cursor();
  }

  /** The step from a version to the hub, or null if the version is the hub's own. */
  private @Nullable VersionStep toHub(String apiVersion) {
    VersionStep step = spokes.get(apiVersion);
    if (step == null && !apiVersion.equals(hub.apiVersion())) {
      throw new ConversionException(
          apiVersion + " is not among the versions of " + hub.kind() + ".");
    }
    return step;
  }
}
