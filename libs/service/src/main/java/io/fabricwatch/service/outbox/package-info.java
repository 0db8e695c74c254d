/** Records that are committed with a service's state and sent afterwards. */
@NullMarked
package io.fabricwatch.service.outbox;

import org.jspecify.annotations.NullMarked;
