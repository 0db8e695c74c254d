/** The comparison of a fabric with its master. */
@NullMarked
package io.fabricwatch.core.compare;

import org.jspecify.annotations.NullMarked;
