package dev.kindsmith.pulumi.kinds;

import dev.kindsmith.annotation.Wire;

/** A widget's color. */
public enum Color {
  @Wire("red")
  RED
}
