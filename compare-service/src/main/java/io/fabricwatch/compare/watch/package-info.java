/** Moves each fabric on: with a new state, on the clock, or at an operator's request. */
@NullMarked
package io.fabricwatch.compare.watch;

import org.jspecify.annotations.NullMarked;
