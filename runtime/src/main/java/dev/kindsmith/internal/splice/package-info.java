/** Changes values in the text of a YAML or JSON file, and leaves every other byte as it is. */
@NullMarked
package dev.kindsmith.internal.splice;

import org.jspecify.annotations.NullMarked;
