package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Requires a text to be in one of the formats that an API server checks. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE_USE})
public @interface Format {
  /** The format's name, such as {@code "uuid"}, {@code "ipv4"}, {@code "uri"} or {@code "date"}. */
  String value();
}
