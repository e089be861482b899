/** Serves webhooks over HTTPS. Start with {@link dev.kindsmith.webhooks.WebhookServer}. */
@NullMarked
package dev.kindsmith.webhooks;

import org.jspecify.annotations.NullMarked;
