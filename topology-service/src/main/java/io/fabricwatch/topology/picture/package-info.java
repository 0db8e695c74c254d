/** Serves the picture of a fabric, and guards the web page that shows it. */
@NullMarked
package io.fabricwatch.topology.picture;

import org.jspecify.annotations.NullMarked;
