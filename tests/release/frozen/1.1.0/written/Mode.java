package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.Wire;

/** An enum with a wire name. */
public enum Mode {
  FAST,
  @Wire("slow-boil")
  SLOW
}
