/** A fabric as people look at it: devices in tiers, their ports beside the master's, and search. */
@NullMarked
package io.fabricwatch.core.picture;

import org.jspecify.annotations.NullMarked;
