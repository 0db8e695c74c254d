/** The command that saves the database to one file. */
@NullMarked
package io.fabricwatch.cli.backup;

import org.jspecify.annotations.NullMarked;
