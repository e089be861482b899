package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a server refuse a change to the value: short for {@code @Rule("self == oldSelf")}.
 *
 * <p>An optional field with this mark may be set later, but once set it cannot be removed, and nor
 * can an optional object around it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Immutable {
  /** What the server says when the value changes. */
  String message() default "is immutable";
}
