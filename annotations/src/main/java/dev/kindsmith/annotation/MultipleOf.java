package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Allows only the multiples of a positive number. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MultipleOf {
  /** The step, as a whole number. Give this or {@link #decimal}. */
  long value() default 1;

  /** The step of a {@code double} field, such as {@code "0.25"}. */
  String decimal() default "";
}
