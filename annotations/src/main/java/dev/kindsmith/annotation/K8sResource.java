package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a declaration a top-level kind, and supplies its {@code apiVersion}, {@code kind} and
 * {@code metadata}. Implies {@link K8sOutput}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface K8sResource {
  /** The API group, such as {@code "apps"}; empty for the core group. */
  String group();

  /** The API version within the group, such as {@code "v1"}. */
  String version();

  /** The kind; by default the stem of the generated names. */
  String kind() default "";

  /** The name in URLs; by default the English plural of the kind, in lower case. */
  String plural() default "";

  /** Whether objects live in a namespace. */
  boolean namespaced() default true;
}
