/** What every subject of the core shares. */
@NullMarked
package io.fabricwatch.core;

import org.jspecify.annotations.NullMarked;
