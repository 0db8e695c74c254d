/** The ranks command. */
@NullMarked
package io.fabricwatch.cli.ranks;

import org.jspecify.annotations.NullMarked;
