/** Keeps each fabric's topology files true to its state, and has the controller load them. */
@NullMarked
package io.fabricwatch.export;

import org.jspecify.annotations.NullMarked;
