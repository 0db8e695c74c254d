/** Who may call which route, and the settings of TLS and of Kafka's security. */
@NullMarked
package io.fabricwatch.service.access;

import org.jspecify.annotations.NullMarked;
