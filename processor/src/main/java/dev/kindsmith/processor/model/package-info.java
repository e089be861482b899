/**
 * Plain records that the front ends build and the emitters write. No compiler types appear here.
 */
@NullMarked
package dev.kindsmith.processor.model;

import org.jspecify.annotations.NullMarked;
