package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Requires that exactly one of some optional fields is set. It is a rule in a CRD, and {@code
 * Validation} checks it without CEL.
 *
 * <p>The fields are a union: when {@code Patches.overlay} sets one of them, it drops the others.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(ExactlyOneOf.List.class)
public @interface ExactlyOneOf {
  /** The wire names of two or more fields. */
  String[] value();

  /** Holds repeated uses; the compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The uses, in order. */
    ExactlyOneOf[] value();
  }
}
