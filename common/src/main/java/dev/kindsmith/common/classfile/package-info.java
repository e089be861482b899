/** What a class file holds and neither a compiler's model nor reflection shows. */
@NullMarked
package dev.kindsmith.common.classfile;

import org.jspecify.annotations.NullMarked;
