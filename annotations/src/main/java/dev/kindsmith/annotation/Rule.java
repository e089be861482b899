package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A CEL expression that must be true of this field or type, which it calls {@code self}. The
 * compiler checks it as a server would, and {@code Validation} runs it if {@code kindsmith-cel} is
 * present.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.TYPE_USE})
@Repeatable(Rule.List.class)
public @interface Rule {
  /** The expression, such as {@code "self.min <= self.max"}. Fields have their wire names. */
  String value();

  /** What the server says when the rule fails, on one line. */
  String message() default "";

  /** A CEL expression that gives the message. */
  String messageExpression() default "";

  /**
   * {@code FieldValueInvalid} (the default), {@code FieldValueForbidden}, {@code
   * FieldValueRequired} or {@code FieldValueDuplicate}.
   */
  String reason() default "";

  /** The field below {@code self} that the failure is reported on, such as {@code ".min"}. */
  String fieldPath() default "";

  /** Whether a rule that uses {@code oldSelf} also runs with no old value, as a CEL optional. */
  boolean optionalOldSelf() default false;

  /** Holds repeated uses; the compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.TYPE, ElementType.TYPE_USE})
  @interface List {
    /** The uses, in order. */
    Rule[] value();
  }
}
