package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A rule for the roles of a {@link K8sOperator}, beyond those that its workflows need. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface K8sAccess {
  /** The kind, as a declaration or as a generated output class. */
  Class<?> kind();

  /** RBAC's verbs, such as {@code "get"}. An apply needs {@code "patch"}, and {@code "create"}. */
  String[] verbs();

  /** A subresource such as {@code "status"} or {@code "log"}, in place of the object itself. */
  String subresource() default "";

  /** The names of the only objects for which it holds; by default it holds for all. */
  String[] names() default {};
}
