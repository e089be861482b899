package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import tools.jackson.databind.annotation.JsonDeserialize;

/** Lets any Jackson 3 mapper read an open enum, in the way that {@link Jackson3Codec} explains. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@Jackson3Enum.Binding
public @interface Jackson3Enum {
  /** Jackson 3's own annotation. */
  @Retention(RetentionPolicy.RUNTIME)
  @JacksonAnnotationsInside
  @JsonDeserialize(using = Jackson3EnumDeserializer.class)
  @interface Binding {}
}
