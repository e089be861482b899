package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.builtin.BuiltInType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The code for the types of one API group: what no row of its table can say. */
final class Relations {
  /** When a piece of code runs. */
  enum Stage {
    /** On a value of the type, wherever it is, once its fields have their own defaults. */
    DEFAULT,
    /** On a value of the type, wherever it is. */
    CHECK,
    /** On a whole object only. An update has {@link Part#old}. */
    CHECK_OBJECT,
    /** On a whole new object, before it is checked. */
    CREATE,
    /** On a whole changed object, before it is checked. */
    UPDATE,
    /** On a whole new object that has its uid and is about to be stored. */
    STAMP
  }

  private static final Map<String, Relations> BY_GROUP = new ConcurrentHashMap<>();

  private final Map<String, Map<Stage, Consumer<Part>>> byType = new HashMap<>();

  private Relations() {}

  static Map<Stage, Consumer<Part>> of(BuiltInType type) {
    return BY_GROUP
        .computeIfAbsent(type.group(), Relations::load)
        .byType
        .getOrDefault(type.name(), Map.of());
  }

  private static Relations load(String group) {
    Relations all = new Relations();
    switch (group) {
      case "core" -> {
        PodRules.addTo(all);
        ContainerRules.addTo(all);
        SecurityRules.addTo(all);
        SchedulingRules.addTo(all);
        VolumeRules.addTo(all);
        ClaimRules.addTo(all);
        ServiceRules.addTo(all);
        DataRules.addTo(all);
      }
      case "meta" -> all.add(Stage.CHECK, "LabelSelectorRequirement", SchedulingRules::checkValues);
      case "apps" -> AppsRules.addTo(all);
      case "batch" -> BatchRules.addTo(all);
      case "networking" -> NetworkingRules.addTo(all);
      case "rbac" -> RbacRules.addTo(all);
      case "autoscaling" -> AutoscalingRules.addTo(all);
      default -> {}
    }
    return all;
  }

  /** Adds code for some types, whose names have spaces between them. */
  void add(Stage stage, String types, Consumer<Part> code) {
    for (String type : types.split(" ", -1)) {
      byType
          .computeIfAbsent(type, absent -> new EnumMap<>(Stage.class))
          .merge(stage, code, Consumer::andThen);
    }
  }
}
