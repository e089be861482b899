package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates Pulumi resources in this package. Write it in a {@code package-info.java}, and add the
 * dependency {@code dev.kindsmith:kindsmith-pulumi}.
 *
 * <p>A kind {@code Foo} gives {@code FooResource} and {@code FooPatchResource}, with their inputs
 * {@code FooInitArgs} and {@code FooPatchInitArgs}. Each type {@code Bar} that the inputs reach
 * gives a {@code BarInput}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PACKAGE)
public @interface K8sPulumi {
  /**
   * The kinds, as declarations or as generated output classes. Of two types with one name the first
   * keeps it, and the later one gains the end of its package, as in {@code V1beta1FooResource}.
   */
  Class<?>[] value();

  /** Other versions of the kinds. Versions that are listed together alias each other anyway. */
  Aliases[] aliases() default {};

  /**
   * The version of Pulumi's Kubernetes provider, such as {@code "4.24.0"}, for resources whose
   * options name none. By default Pulumi chooses.
   */
  String providerVersion() default "";

  /** The versions under which a stack may already hold objects of a kind. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({})
  @interface Aliases {
    /** One of the listed kinds. */
    Class<?> kind();

    /** The other versions, as objects spell them, such as {@code "policy/v1beta1"}. */
    String[] apiVersions();
  }
}
