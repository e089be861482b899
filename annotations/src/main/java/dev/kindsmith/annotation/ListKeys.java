package dev.kindsmith.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says which fields identify the items of a list, so that patches merge it item by item. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ListKeys {
  /** Wire names of scalar fields of the item. A strategic merge patch uses the first alone. */
  String[] value();
}
