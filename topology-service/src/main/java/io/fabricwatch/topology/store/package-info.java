/** The stored fabrics, their master revisions and their graphs. */
@NullMarked
package io.fabricwatch.topology.store;

import org.jspecify.annotations.NullMarked;
