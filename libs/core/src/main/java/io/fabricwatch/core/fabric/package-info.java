/** The graph of switches, adapters and links, as scanned or as planned. */
@NullMarked
package io.fabricwatch.core.fabric;

import org.jspecify.annotations.NullMarked;
