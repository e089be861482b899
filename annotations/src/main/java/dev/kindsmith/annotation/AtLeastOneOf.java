package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Requires that at least one of some optional fields is set. It is a rule in a CRD, and {@code
 * Validation} checks it without CEL.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(AtLeastOneOf.List.class)
public @interface AtLeastOneOf {
  /** The wire names of two or more fields. */
  String[] value();

  /** Holds repeated uses; the compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The uses, in order. */
    AtLeastOneOf[] value();
  }
}
