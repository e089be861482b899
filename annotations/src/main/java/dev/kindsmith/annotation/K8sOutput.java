package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates immutable classes from an interface whose methods, or a record whose components, are a
 * type's fields. A sealed interface is a union of its subtypes. A nested interface or record that a
 * field uses needs no annotation, and is named after this one.
 *
 * <p>{@code FooDef} gives {@code Foo}, which is read, and {@code FooArgs}, which is created. An
 * interface {@code Foo} without the suffix gives {@code FooOutput} and {@code FooArgs}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface K8sOutput {
  /** The stem of the generated names: {@code "Bar"} gives {@code Bar} and {@code BarArgs}. */
  String name() default "";

  /** Whether each class gets a public constructor that takes the fields in order. */
  boolean constructor() default true;
}
