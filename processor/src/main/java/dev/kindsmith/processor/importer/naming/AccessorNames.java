package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.processor.importer.shape.Identifiers;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.ResourceBasics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the fields of one class distinct, legal accessor names. */
public final class AccessorNames {
  private AccessorNames() {}

  /**
   * The accessor for each wire name. Where names meet, a chosen one stays, or else the one that is
   * spelt as on the wire; the others gain a hash of their wire name.
   */
  public static Map<String, String> of(
      ObjectSchema shape, Map<String, String> chosen, Problems problems) {
    boolean resource = shape.schema().isResource();
    Map<String, List<String>> claims = new LinkedHashMap<>();
    for (FieldSchema field : shape.schema().fields()) {
      String wireName = field.wireName();
      String name = chosen.getOrDefault(wireName, derive(wireName, resource));
      claims.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(wireName);
    }
    Map<String, String> names = new HashMap<>();
    claims.forEach(
        (name, wireNames) -> {
          List<String> insisting =
              wireNames.stream()
                  .filter(
                      wireName -> chosen.containsKey(wireName) || (resource && isLeading(wireName)))
                  .toList();
          if (insisting.size() > 1) {
            problems.add(
                ImportMessage.NAME_TAKEN,
                shape.path().child(insisting.get(0)),
                shape.path().child(insisting.get(1)),
                name + "()",
                "renameFields");
          }
          String keeper =
              wireNames.size() == 1
                  ? wireNames.get(0)
                  : insisting.isEmpty() ? name : insisting.get(0);
          for (String wireName : wireNames) {
            names.put(
                wireName, wireName.equals(keeper) ? name : Identifiers.hashed(name, wireName));
          }
        });
    return names;
  }

  private static String derive(String wireName, boolean resource) {
    String name = Identifiers.lowerCamel(wireName);
    if (name.isEmpty() || name.length() > Identifiers.LONGEST) {
      return Identifiers.hashed(name.isEmpty() ? "field" : Identifiers.startable(name), wireName);
    }
    boolean reserved = ReservedNames.isAccessor(name, resource && !isLeading(wireName));
    return reserved ? name + "_" : Identifiers.startable(name);
  }

  private static boolean isLeading(String wireName) {
    return ResourceBasics.LEADING_FIELDS.stream()
        .anyMatch(field -> field.wireName().equals(wireName));
  }
}
