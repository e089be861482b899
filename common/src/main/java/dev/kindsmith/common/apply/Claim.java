package dev.kindsmith.common.apply;

import static dev.kindsmith.common.value.Trees.text;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One entry of managedFields: the fields that a manager owns through one sort of write.
 *
 * @param subresource empty for the object itself
 * @param apiVersion the version in which the fields are named
 * @param time of the manager's last change, in RFC 3339; empty if it has made none
 */
public record Claim(
    String manager,
    boolean isApply,
    String subresource,
    String apiVersion,
    String time,
    FieldSet fields) {
  private static final Comparator<Claim> STORED_ORDER =
      Comparator.comparing((Claim claim) -> !claim.isApply)
          .thenComparing(Claim::time)
          .thenComparing(Claim::manager)
          .thenComparing(Claim::apiVersion)
          .thenComparing(Claim::subresource);

  /**
   * The entries of an object's managedFields. One that names no version is in the object's.
   *
   * @throws IllegalArgumentException if a field set is malformed
   */
  public static List<Claim> readAll(@Nullable Object object) {
    return Trees.array(Trees.at(object, "metadata", "managedFields")).stream()
        .map(entry -> read(entry, text(object, "apiVersion")))
        .toList();
  }

  private static Claim read(@Nullable Object entry, String objectsVersion) {
    String version = text(entry, "apiVersion");
    return new Claim(
        text(entry, "manager"),
        text(entry, "operation").equals("Apply"),
        text(entry, "subresource"),
        version.isEmpty() ? objectsVersion : version,
        text(entry, "time"),
        FieldSet.fromFieldsV1(Trees.at(entry, "fieldsV1")));
  }

  /** Whether a server would take this entry from a client. */
  static boolean isWellFormed(@Nullable Object entry) {
    try {
      read(entry, "");
    } catch (IllegalArgumentException malformedFields) {
      return false;
    }
    return Set.of("Apply", "Update").contains(text(entry, "operation"))
        && !text(entry, "apiVersion").isEmpty()
        && text(entry, "fieldsType").equals("FieldsV1");
  }

  /** The managedFields of the claims that own something, in a server's order. */
  public static List<Map<String, @Nullable Object>> writeAll(List<Claim> claims) {
    return claims.stream()
        .filter(claim -> !claim.fields.isEmpty())
        .sorted(STORED_ORDER)
        .map(Claim::write)
        .toList();
  }

  /** A copy of the object with these managedFields. It shares all else with the object. */
  public static Map<String, @Nullable Object> record(List<Claim> claims, @Nullable Object object) {
    Map<String, @Nullable Object> metadata =
        new LinkedHashMap<>(Trees.object(Trees.at(object, "metadata")));
    metadata.put("managedFields", writeAll(claims));
    metadata.remove("managedFields", List.of());
    Map<String, @Nullable Object> copy = new LinkedHashMap<>(Trees.object(object));
    copy.put("metadata", metadata);
    return copy;
  }

  private Map<String, @Nullable Object> write() {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("manager", manager);
    entry.put("operation", isApply ? "Apply" : "Update");
    entry.put("apiVersion", apiVersion);
    entry.put("time", time);
    entry.put("fieldsType", "FieldsV1");
    entry.put("fieldsV1", fields.toFieldsV1());
    entry.put("subresource", subresource);
    entry.values().removeIf(""::equals);
    return entry;
  }

  /** Whether both are one entry. An updater has one for each version, and an applier just one. */
  public boolean isSameEntry(Claim other) {
    return manager.equals(other.manager)
        && isApply == other.isApply
        && subresource.equals(other.subresource)
        && (isApply || apiVersion.equals(other.apiVersion));
  }

  /** A copy that owns these fields. */
  public Claim owning(FieldSet replacement) {
    return new Claim(manager, isApply, subresource, apiVersion, time, replacement);
  }

  /** A copy whose fields are named in this version. */
  public Claim in(String version) {
    return new Claim(manager, isApply, subresource, version, time, fields);
  }

  /** A copy with this time. */
  public Claim at(String newTime) {
    return new Claim(manager, isApply, subresource, apiVersion, newTime, fields);
  }

  /** The owner as a server's conflicts name it. */
  public String describeOwner() {
    return JsonText.write(manager)
        + (subresource.isEmpty() ? "" : " with subresource " + JsonText.write(subresource))
        + (isApply ? "" : " using " + apiVersion);
  }
}
