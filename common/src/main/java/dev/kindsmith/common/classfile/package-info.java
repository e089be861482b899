/** What a build leaves among its classes, and neither a compiler's model nor reflection shows. */
@NullMarked
package dev.kindsmith.common.classfile;

import org.jspecify.annotations.NullMarked;
