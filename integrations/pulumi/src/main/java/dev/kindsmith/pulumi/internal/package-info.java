/** Internal: carries values between generated classes and Pulumi's property maps. */
@NullMarked
package dev.kindsmith.pulumi.internal;

import org.jspecify.annotations.NullMarked;
