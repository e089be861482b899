package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How a CRD serves this version of a resource. Paths use wire names, as in {@code ".spec.size"}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface CrdVersion {
  /** Whether clients can use this version. */
  boolean served() default true;

  /** Whether clients get a warning. {@link Deprecated} on the declaration says the same. */
  boolean deprecated() default false;

  /** The text of that warning. Giving one makes the version deprecated. */
  String deprecationWarning() default "";

  /** Whether a field called {@code status}, if there is one, is written through {@code /status}. */
  boolean statusSubresource() default true;

  /** Paths of text, integer or boolean fields that a field selector may name; at most eight. */
  String[] selectableFields() default {};

  /** At most one scale subresource, which {@code kubectl scale} and autoscalers use. */
  Scale[] scale() default {};
}
