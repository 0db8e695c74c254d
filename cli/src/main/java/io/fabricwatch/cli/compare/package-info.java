/** The command that compares a capture with its master, with no server. */
@NullMarked
package io.fabricwatch.cli.compare;

import org.jspecify.annotations.NullMarked;
