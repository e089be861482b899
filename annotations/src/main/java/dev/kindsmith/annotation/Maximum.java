package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The largest value of a number, or of an {@code IntOrString} that holds one. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE_USE})
public @interface Maximum {
  /** The bound, as a whole number. Give this or {@link #decimal}. */
  long value() default Long.MAX_VALUE;

  /** The bound of a {@code double} field, such as {@code "0.5"}. */
  String decimal() default "";

  /** Whether the bound itself is refused. */
  boolean exclusive() default false;
}
