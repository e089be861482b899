/**
 * What makes a framework bind settings to Kindsmith's types rightly, or fail. Only that framework
 * loads its class here, which it finds through a file in {@code META-INF}.
 */
@NullMarked
package dev.kindsmith.internal.settings;

import org.jspecify.annotations.NullMarked;
