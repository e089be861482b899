/**
 * Server-side apply on plain JSON values. From the bottom: field sets and their text; a value's
 * layout, and the fields, changes and merges that follow from it; the claims of several managers;
 * and an object's managedFields.
 */
@NullMarked
package dev.kindsmith.common.apply;

import org.jspecify.annotations.NullMarked;
