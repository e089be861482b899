/** The smallest operator: it keeps a ConfigMap for each Greeting. */
@NullMarked
package dev.kindsmith.example.starter;

import org.jspecify.annotations.NullMarked;
