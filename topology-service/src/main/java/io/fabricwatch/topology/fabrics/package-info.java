/** The routes of fabrics and their current graphs. */
@NullMarked
package io.fabricwatch.topology.fabrics;

import org.jspecify.annotations.NullMarked;
