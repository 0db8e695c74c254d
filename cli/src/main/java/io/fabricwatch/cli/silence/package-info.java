/** The commands that add, list and end silences. */
@NullMarked
package io.fabricwatch.cli.silence;

import org.jspecify.annotations.NullMarked;
