/** Turns the cables that a plan's files list into a fabric, and finds their errors. */
@NullMarked
package io.fabricwatch.formats.plan;

import org.jspecify.annotations.NullMarked;
