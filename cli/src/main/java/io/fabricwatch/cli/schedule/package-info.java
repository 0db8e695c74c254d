/** The command that shows and sets a fabric's schedule. */
@NullMarked
package io.fabricwatch.cli.schedule;

import org.jspecify.annotations.NullMarked;
