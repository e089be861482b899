/**
 * Generated kinds in the Java Operator SDK. Start with {@link
 * dev.kindsmith.josdk.PrimaryReconciler} and {@link dev.kindsmith.josdk.OwnedResource}.
 */
@NullMarked
package dev.kindsmith.josdk;

import org.jspecify.annotations.NullMarked;
