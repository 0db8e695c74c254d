/** Every event of every deviation, from which the open ones at any time are read. */
@NullMarked
package io.fabricwatch.compare.history;

import org.jspecify.annotations.NullMarked;
