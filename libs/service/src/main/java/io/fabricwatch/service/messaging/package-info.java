/** Topics, sending, and the handling of received records. */
@NullMarked
package io.fabricwatch.service.messaging;

import org.jspecify.annotations.NullMarked;
