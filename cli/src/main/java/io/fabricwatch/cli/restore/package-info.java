/** The command that fills an empty database from a backup. */
@NullMarked
package io.fabricwatch.cli.restore;

import org.jspecify.annotations.NullMarked;
