package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sets a field's name in JSON, that of a union's subtype, or an enum constant's text. It is kept at
 * run time, where a mapper may meet the enum in a class that was not generated.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.FIELD, ElementType.TYPE})
public @interface Wire {
  /** The text in JSON. */
  String value();
}
