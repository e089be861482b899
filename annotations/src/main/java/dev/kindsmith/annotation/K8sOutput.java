package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates immutable classes from an interface whose methods are a type's fields.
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

  /**
   * Whether the methods are getters, so that {@code getImage()} declares the field {@code image},
   * in Java and in JSON. {@code isReady()} declares {@code ready} if it is a boolean, and {@code
   * getCABundle()} declares {@code caBundle}.
   */
  boolean beanNames() default false;
}
