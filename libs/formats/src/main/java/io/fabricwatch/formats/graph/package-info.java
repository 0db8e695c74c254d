/** A fabric as a JSON graph. */
@NullMarked
package io.fabricwatch.formats.graph;

import org.jspecify.annotations.NullMarked;
