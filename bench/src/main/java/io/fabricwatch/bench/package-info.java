/** Measures speed and memory on generated fabrics. */
@NullMarked
package io.fabricwatch.bench;

import org.jspecify.annotations.NullMarked;
