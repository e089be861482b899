package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Where a server sends objects to convert them: a service in the cluster, or a URL. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface ConversionWebhook {
  /** The service's name. Give this and {@link #namespace}, or else {@link #url}. */
  String service() default "";

  /** The service's namespace. */
  String namespace() default "";

  /** The path on the service, such as {@code "/convert"}. */
  String path() default "";

  /** The service's port. */
  int port() default 443;

  /** The {@code https} address of a webhook outside the cluster. */
  String url() default "";

  /** The PEM certificates that the server should trust, in base64. */
  String caBundle() default "";

  /** The versions of ConversionReview that the webhook takes, the preferred one first. */
  String[] reviewVersions() default {"v1"};
}
