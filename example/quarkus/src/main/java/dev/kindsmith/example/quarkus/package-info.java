/** The first operator, as an application of the Quarkus Operator SDK. */
@NullMarked
package dev.kindsmith.example.quarkus;

import org.jspecify.annotations.NullMarked;
