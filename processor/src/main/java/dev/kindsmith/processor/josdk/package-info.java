/** The class that the Java Operator SDK needs for a primary resource, and the errors about it. */
@NullMarked
package dev.kindsmith.processor.josdk;

import org.jspecify.annotations.NullMarked;
