/** The .topo files of ibdm and ibdiagnet. */
@NullMarked
package io.fabricwatch.formats.topo;

import org.jspecify.annotations.NullMarked;
