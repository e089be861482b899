package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The value that a server fills in for an absent field. The generated classes never write it.
 * Unless the field is an {@code Optional} or nullable, its accessor gives this value when it is
 * absent.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Default {
  /**
   * The value as JSON, such as {@code "3"} or {@code "{}"}. Text and enums need no quotes of their
   * own: {@code "Always"}.
   */
  String value();
}
