/** Communicators that are stored with the graph that they were created on. */
@NullMarked
package io.fabricwatch.topology.communicators;

import org.jspecify.annotations.NullMarked;
