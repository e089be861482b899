package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The fields behind a scale subresource. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Scale {
  /** The path of the integer under {@code .spec} that holds the wanted number of replicas. */
  String specReplicas() default ".spec.replicas";

  /** The path of the integer under {@code .status} that holds the actual number. */
  String statusReplicas() default ".status.replicas";

  /** The path of the text that holds the pods' label selector, which an autoscaler needs. */
  String labelSelector() default "";
}
