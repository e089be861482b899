package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds the characters of a text, the items of a list, or the entries of a map or an object.
 *
 * <p>Characters are Unicode code points; for {@code Bytes}, those of the base64 text.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.TYPE_USE})
public @interface Size {
  /** The fewest allowed. */
  int min() default 0;

  /** The most allowed; by default there is no limit. */
  int max() default Integer.MAX_VALUE;
}
