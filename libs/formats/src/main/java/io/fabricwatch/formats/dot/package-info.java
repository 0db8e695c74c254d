/** Graphviz drawings of a fabric. */
@NullMarked
package io.fabricwatch.formats.dot;

import org.jspecify.annotations.NullMarked;
