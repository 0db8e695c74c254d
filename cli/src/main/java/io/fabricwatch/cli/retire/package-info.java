/** The command that stops watching a fabric. */
@NullMarked
package io.fabricwatch.cli.retire;

import org.jspecify.annotations.NullMarked;
