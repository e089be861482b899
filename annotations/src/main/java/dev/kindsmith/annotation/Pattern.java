package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Requires a match of a regular expression somewhere in a text. Anchor it to match the whole. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE_USE})
public @interface Pattern {
  /** The expression, in RE2's syntax: no lookaround, back references or possessive repeats. */
  String value();
}
