/** Turns a series of comparisons into raised, updated and resolved deviations. */
@NullMarked
package io.fabricwatch.core.lifecycle;

import org.jspecify.annotations.NullMarked;
