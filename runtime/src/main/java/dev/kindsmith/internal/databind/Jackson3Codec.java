package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * Makes any Jackson 3 mapper use Kindsmith's codec. Jackson looks inside these annotations to any
 * depth. javac opens only the outer one, and so does not warn a user who has no Jackson 3 that its
 * annotations are missing. At run time the JVM passes over the missing ones.
 */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@Jackson3Codec.Binding
public @interface Jackson3Codec {
  /** Jackson 3's own annotations. */
  @Retention(RetentionPolicy.RUNTIME)
  @JacksonAnnotationsInside
  @JsonSerialize(using = Jackson3Serializer.class)
  @JsonDeserialize(using = Jackson3Deserializer.class)
  @interface Binding {}
}
