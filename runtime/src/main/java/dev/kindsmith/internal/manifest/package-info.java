/** Finds manifest files, and reads their documents as objects with lines and problems. */
@NullMarked
package dev.kindsmith.internal.manifest;

import org.jspecify.annotations.NullMarked;
