package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Writes all that installs an operator to {@code META-INF/kindsmith/operators/<name>}, as a folder
 * for {@code kubectl apply --server-side -k}. The roles come from the reconcilers' primaries and
 * workflows. Write it on any class, such as the one with {@code main}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface K8sOperator {
  /** The name of the Deployment and the ServiceAccount, of at most 50 characters. */
  String name();

  /** The container image, whose entry point must run the operator. */
  String image();

  /** The namespace in which it runs; by default {@code <name>-system}. */
  String namespace() default "";

  /**
   * Whether its roles and admission webhooks hold in its own namespace only. Its controllers must
   * then watch only that namespace. Cluster-scoped kinds still get a ClusterRole.
   */
  boolean ownNamespaceOnly() default false;

  /** The reconcilers, each for a class that {@link K8sPrimary} generated. */
  Class<?>[] reconcilers() default {};

  /** The kinds for which it serves a mutating webhook, which sees each create and update. */
  Class<?>[] mutates() default {};

  /** The kinds for which it serves a validating webhook, which sees each create and update. */
  Class<?>[] validates() default {};

  /** What its code does that no workflow shows, such as a {@code Resources} call. */
  K8sAccess[] access() default {};
}
