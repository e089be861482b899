package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates classes from CustomResourceDefinitions or from OpenAPI 2 or 3 documents. Write it in a
 * {@code package-info.java}. The classes go in {@code <package>.<group>.<version>}, and {@code
 * <package>.Kinds.ALL} lists the kinds.
 *
 * <p>Options name a place in a schema by its <em>path</em>: a kind or an OpenAPI definition, then
 * wire names, joined by dots, as in {@code Certificate.spec.issuerRef}. Lists and maps add nothing
 * to a path. A group, a version or both may come first, as in {@code
 * cert-manager.io/v1/Certificate.spec}. An option that matches nothing is an error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PACKAGE)
public @interface K8sImport {
  /**
   * YAML or JSON files, or folders of them, relative to {@code src/main/resources} or to the
   * compiler option {@code -Akindsmith.importRoot}.
   */
  String[] value();

  /**
   * Generated classes or declarations, such as {@code PodTemplateSpec.class}, to use wherever a
   * schema is plainly a copy of one, or of any class that they reach.
   */
  Class<?>[] reuseFrom() default {};

  /**
   * The kinds or definitions to import, with all that they reach, such as {@code "Certificate"} or
   * {@code "v1/Issuer"}. By default everything is imported.
   */
  String[] kinds() default {};

  /**
   * Package names for API groups, such as from {@code "acme.cert-manager.io"} to {@code "acme"}.
   */
  Rename[] renameGroups() default {};

  /** Class names for paths. Identical schemas, which share the class, share its new name. */
  Rename[] renameTypes() default {};

  /** Accessor names for the paths of fields. Wire names do not change. */
  Rename[] renameFields() default {};

  /** Existing classes to use in place of generated ones. */
  Reuse[] reuse() default {};

  /** A Java name to use in place of the one that would be derived. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({})
  @interface Rename {
    /** The path, or the API group. */
    String from();

    /** The Java name. */
    String to();
  }

  /** An existing class that stands for the schema at a path, and for all identical schemas. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({})
  @interface Reuse {
    /** The path. For a list or a map, the class stands for its items. */
    String path();

    /**
     * A generated output class or a declaration, either with a Patch class; or a value class such
     * as {@code Quantity}, {@code MicroTime} or {@code JsonValue}.
     */
    Class<?> type();
  }
}
