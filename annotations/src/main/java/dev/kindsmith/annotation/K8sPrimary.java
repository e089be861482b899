package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates the classes that the Java Operator SDK needs for the kinds that an operator reconciles.
 * Write it on the reconciler or on a package, and add the dependency {@code
 * dev.kindsmith:kindsmith-josdk}.
 *
 * <p>A kind {@code Foo} gives {@code FooPrimary}, in the package where this is written.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface K8sPrimary {
  /** The kinds, declared or imported, as declarations or as generated output classes. */
  Class<?>[] value();
}
