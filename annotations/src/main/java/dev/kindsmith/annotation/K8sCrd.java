package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Writes a CustomResourceDefinition to {@code META-INF/kindsmith/crds/<plural>.<group>.yaml}, with
 * a JSON Schema for each version under {@code schemas} and an API reference under {@code
 * reference}.
 *
 * <p>Put it beside {@link K8sResource} on the version that the server stores. {@link CrdVersion}
 * and {@link PrinterColumn} describe each version, this one included.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface K8sCrd {
  /** The kind's other versions, as declarations or as generated classes. */
  Class<?>[] versions() default {};

  /** The singular name for kubectl; by default the kind in lower case. */
  String singular() default "";

  /** The kind of a list of these objects; by default the kind with {@code List} appended. */
  String listKind() default "";

  /** Abbreviations for kubectl. */
  String[] shortNames() default {};

  /** Groups such as {@code "all"}, which {@code kubectl get} takes in place of a kind. */
  String[] categories() default {};

  /** The CRD's own labels, each as {@code "key=value"}. */
  String[] labels() default {};

  /** The CRD's own annotations, each as {@code "key=value"}. */
  String[] annotations() default {};

  /**
   * Whether the CRD holds the fields' descriptions. Without them a large one is much smaller, but
   * {@code kubectl explain} shows none. The JSON Schema and the API reference keep them.
   */
  boolean descriptions() default true;

  /** At most one webhook that converts between versions. Without it only apiVersion changes. */
  ConversionWebhook[] conversion() default {};

  /**
   * The file of the CRD that users have installed, found as {@link K8sImport} finds its files. Each
   * change that breaks their stored objects or their clients is then an error.
   */
  String baseline() default "";

  /**
   * The paths of breaking changes that are meant, such as {@code "spec.size"}, or {@code
   * "v1beta1:spec.size"} for one version alone, or {@code "spec.template.**"} for all the changes
   * in a subtree. An entry that matches no change is an error.
   */
  String[] acceptBreaking() default {};
}
