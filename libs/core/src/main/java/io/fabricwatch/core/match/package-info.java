/** Which scanned node is which node of the master. */
@NullMarked
package io.fabricwatch.core.match;

import org.jspecify.annotations.NullMarked;
