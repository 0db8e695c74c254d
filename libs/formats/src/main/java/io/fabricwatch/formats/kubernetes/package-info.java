/** Node labels and the Kueue topology that uses them. */
@NullMarked
package io.fabricwatch.formats.kubernetes;

import org.jspecify.annotations.NullMarked;
