/** The entry point of the command line, and what its commands share. */
@NullMarked
package io.fabricwatch.cli;

import org.jspecify.annotations.NullMarked;
