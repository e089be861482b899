package dev.kindsmith.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A generated type's model, for later compilations, which cannot see its declaration. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface K8sModel {
  /** Rises when this package gains something that generated code calls. The processor checks it. */
  int RUNTIME_LEVEL = 3;

  /** The version of the table's text and of this annotation's layout. */
  int format();

  /** What {@code Args} and {@code Patch} are appended to. */
  String stem();

  /** Whether there is a Patch class. */
  boolean patch() default true;

  /** The field table, in pieces that fit a class file's constants. */
  String[] table();

  /** The classes that the table refers to by position. */
  Class<?>[] links() default {};

  /** What {@link Descriptions} holds, in a class that Kindsmith 1.0 generated. */
  String[] descriptions() default {};

  /** The model's descriptions. They are on a method, so that they come last in the source. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface Descriptions {
    /** The type's description, then one for each level of each field's type. */
    String[] value();
  }
}
