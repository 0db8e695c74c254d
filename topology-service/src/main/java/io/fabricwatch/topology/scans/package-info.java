/** Which observations become a fabric's current graph. */
@NullMarked
package io.fabricwatch.topology.scans;

import org.jspecify.annotations.NullMarked;
