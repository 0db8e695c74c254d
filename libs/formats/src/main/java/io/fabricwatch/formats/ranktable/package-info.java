/** JSON rank tables, and the map from their server ids to host names. */
@NullMarked
package io.fabricwatch.formats.ranktable;

import org.jspecify.annotations.NullMarked;
