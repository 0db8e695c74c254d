/** Faults that show without a master, because one thing differs from its like. */
@NullMarked
package io.fabricwatch.core.audit;

import org.jspecify.annotations.NullMarked;
