package dev.kindsmith.processor.pulumi;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import java.util.Set;

/**
 * A kind that gets Pulumi resources.
 *
 * @param stem what {@code Resource}, {@code InitArgs} and the like are appended to
 * @param aliases the API versions that it may have had before
 */
public record PulumiKind(TypeModel model, String stem, List<String> aliases) {
  /** The fields that the inputs of a resource take. */
  public static List<FieldSchema> inputFields(TypeModel model) {
    // A schema that requires a status lets no object be created without one.
    return model.settableFields(Variant.ARGS).stream()
        .filter(field -> !isStatus(field) || field.has(Facet.REQUIRED))
        .toList();
  }

  /** Whether a resource's field is its status. */
  public static boolean isStatus(FieldSchema field) {
    return field.wireName().equals("status");
  }

  /** Whether Pulumi's SDK sends and delivers a resource's field. It has its own id and urn. */
  public static boolean isCarried(FieldSchema field) {
    return !field.wireName().isBlank() && !Set.of("id", "urn").contains(field.wireName());
  }

  /** The type token of the kind's resource, or of its patch resource, at an API version. */
  public String token(String apiVersion, boolean patch) {
    return "kubernetes:"
        + (apiVersion.contains("/") ? apiVersion : "core/" + apiVersion)
        + ":"
        + model.schema().facets().get(Facet.KIND)
        + (patch ? "Patch" : "");
  }

  /** The simple name of a resource class. */
  public String resource(boolean patch) {
    return stem + (patch ? "PatchResource" : "Resource");
  }

  /** The simple name of a resource's inputs. */
  public String initArgs(boolean patch) {
    return stem + (patch ? "PatchInitArgs" : "InitArgs");
  }

  /** The simple names of all four classes. */
  public List<String> classNames() {
    return List.of(resource(false), resource(true), initArgs(false), initArgs(true));
  }
}
