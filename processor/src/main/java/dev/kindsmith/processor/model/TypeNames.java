package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import java.util.List;

/**
 * What a type's generated classes are called.
 *
 * @param stem what {@code Args} and {@code Patch} are appended to
 * @param output the simple name of the output class: the stem, or the stem and {@code Output}
 */
public record TypeNames(String packageName, String stem, String output, boolean hasPatch) {
  /** The runtime's ObjectMeta, which every resource has. */
  public static final TypeNames OBJECT_META = of("dev.kindsmith.meta.v1", "ObjectMeta");

  /** The names {@code Foo}, {@code FooArgs} and {@code FooPatch}. */
  public static TypeNames of(String packageName, String stem) {
    return new TypeNames(packageName, stem, stem, true);
  }

  /** The variants that exist. */
  public List<Variant> variants() {
    return hasPatch ? List.of(Variant.values()) : List.of(Variant.OUTPUT, Variant.ARGS);
  }

  /** The simple name of a variant's class. */
  public String simpleName(Variant variant) {
    return switch (variant) {
      case OUTPUT -> output;
      case ARGS -> stem + "Args";
      case PATCH -> stem + "Patch";
    };
  }

  /** The qualified name of a variant's class. */
  public String qualifiedName(Variant variant) {
    return packageName.isEmpty() ? simpleName(variant) : packageName + "." + simpleName(variant);
  }

  /** What a {@link ValueType} calls this type: the qualified name of its output class. */
  public String id() {
    return qualifiedName(Variant.OUTPUT);
  }
}
