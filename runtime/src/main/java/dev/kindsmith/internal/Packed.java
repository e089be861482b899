package dev.kindsmith.internal;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.kindsmith.GenericResource;
import dev.kindsmith.internal.databind.Jackson2Deserializer;
import dev.kindsmith.internal.databind.Jackson2Serializer;
import dev.kindsmith.internal.databind.Jackson3Codec;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.spi.Contents;
import org.jspecify.annotations.Nullable;

/**
 * The base of every object, which ties its storage to a Jackson mapper.
 *
 * <p>This class can never move or be renamed. Where a program mixes a generated object with a
 * {@code GenericResource}, as in {@code List.of(pod, generic)}, javac writes their nearest common
 * superclass into the program's class file.
 */
@JsonSerialize(using = Jackson2Serializer.class)
@JsonDeserialize(using = Jackson2Deserializer.class)
@Jackson3Codec
public abstract class Packed extends Slotted {
  /** With no contents, makes the class's prototype. */
  protected Packed(@Nullable Contents contents) {
    super(contents);
  }

  @Override
  protected final Class<?> linkAnyKind(@Nullable Void unused) {
    return GenericResource.class;
  }

  /**
   * Makes Spring's binder fail on keys below an object, which it would otherwise skip in silence.
   * The binder takes a class that has a constructor without parameters for a bean, and lists its
   * getters, even this one. No property's name may start as this one does, so the binder stops, and
   * its error quotes the name.
   */
  final boolean is_kindsmithObjectsHaveNoKeysSoBindAStringAndParseIt() {
    return true;
  }
}
