package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A column of {@code kubectl get}. A resource with none shows its age. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(PrinterColumn.List.class)
public @interface PrinterColumn {
  /** The heading. */
  String name();

  /** A JSONPath of wire names, such as {@code ".status.conditions[?(@.type=='Ready')].status"}. */
  String path();

  /**
   * {@code string}, {@code integer}, {@code number}, {@code boolean} or {@code date}; by default it
   * follows the field.
   */
  String type() default "";

  /** A hint for clients, such as {@code "int32"} or {@code "date-time"}. */
  String format() default "";

  /** What the column means. */
  String description() default "";

  /** Above 0, the column shows only with {@code -o wide}. */
  int priority() default 0;

  /** Holds repeated uses; the compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The uses, in order. */
    PrinterColumn[] value();
  }
}
