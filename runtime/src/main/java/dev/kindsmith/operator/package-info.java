/** What operators need of the model. Nothing here talks to a server, so any client will do. */
@NullMarked
package dev.kindsmith.operator;

import org.jspecify.annotations.NullMarked;
