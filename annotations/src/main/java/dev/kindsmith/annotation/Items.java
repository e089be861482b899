package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Constrains each item of a list, or each value of a map. Give each constraint at most once, rules
 * aside.
 *
 * <p>For example, {@code @Items(size = @Size(max = 63)) List<String> hosts()}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(Items.List.class)
public @interface Items {
  /** How far in the items are: 2 means the strings of a {@code Map<String, List<String>>}. */
  int depth() default 1;

  /** The smallest value. */
  Minimum[] minimum() default {};

  /** The largest value. */
  Maximum[] maximum() default {};

  /** The step between values. */
  MultipleOf[] multipleOf() default {};

  /** The size of each item. */
  Size[] size() default {};

  /** The pattern of each text. */
  Pattern[] pattern() default {};

  /** The format of each text. */
  Format[] format() default {};

  /** The values that an item may have. */
  Allowed[] allowed() default {};

  /** CEL rules, in which {@code self} is the item. */
  Rule[] rules() default {};

  /** Whether an item may be null. */
  boolean allowNull() default false;

  /** Holds repeated uses; the compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface List {
    /** The uses, in order. */
    Items[] value();
  }
}
