/** A physical fault, with the links that it covers and its repair. */
@NullMarked
package io.fabricwatch.core.deviation;

import org.jspecify.annotations.NullMarked;
