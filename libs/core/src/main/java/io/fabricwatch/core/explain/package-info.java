/** From the links that differ to the physical faults that cause them. */
@NullMarked
package io.fabricwatch.core.explain;

import org.jspecify.annotations.NullMarked;
