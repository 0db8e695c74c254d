/** The command that looks back at deviations. */
@NullMarked
package io.fabricwatch.cli.history;

import org.jspecify.annotations.NullMarked;
