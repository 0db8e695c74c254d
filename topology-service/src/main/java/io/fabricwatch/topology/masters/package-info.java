/** Changes to a fabric's master, and their routes. */
@NullMarked
package io.fabricwatch.topology.masters;

import org.jspecify.annotations.NullMarked;
