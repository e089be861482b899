/** What a CustomResourceDefinition is made from, its checks and its file. */
@NullMarked
package dev.kindsmith.processor.crd;

import org.jspecify.annotations.NullMarked;
