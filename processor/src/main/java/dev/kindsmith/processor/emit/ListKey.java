package dev.kindsmith.processor.emit;

import com.squareup.javapoet.TypeName;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One key of a list's items, and the type in which the list's builder takes it. */
public record ListKey(FieldSchema field, TypeName type) {
  /** The keys of one of the owner's lists, in order; none if its builder cannot set them all. */
  public static List<ListKey> of(
      ValueType list, TypeModel owner, Variant variant, TypeCatalog catalog) {
    ValueType item = list.requireElement();
    TypeModel model =
        list.has(Facet.LIST_KEY) && item.kind() == ValueKind.STRUCT
            ? catalog.find(item.requireTarget()).orElse(null)
            : null;
    if (model == null) {
      return List.of();
    }
    List<FieldSchema> settable =
        model.settableFields(item.has(Facet.PARTIAL) ? Variant.PATCH : variant);
    List<ListKey> keys = new ArrayList<>();
    for (String name : list.facets().all(Facet.LIST_KEY)) {
      FieldSchema field = model.schema().field(name);
      if (field == null || !settable.contains(field) || !field.type().kind().isScalar()) {
        return List.of();
      }
      TypeName type =
          isHidden(model.enums().get(String.valueOf(field.type().target())), owner)
              ? JavaTypes.STRING
              : new JavaTypes(model, variant).written(field.type());
      boolean isAlwaysThere = field.has(Facet.REQUIRED) || field.has(Facet.DEFAULT);
      keys.add(
          new ListKey(field, isAlwaysThere ? JavaTypes.unboxed(type) : JavaTypes.nullable(type)));
    }
    return keys;
  }

  public boolean hasDefault() {
    return field.has(Facet.DEFAULT);
  }

  /** An enum that the owner's package cannot name is taken as its text. */
  private static boolean isHidden(@Nullable EnumName name, TypeModel owner) {
    return name != null
        && !name.isPublic()
        && !name.packageName().equals(owner.names().packageName());
  }
}
