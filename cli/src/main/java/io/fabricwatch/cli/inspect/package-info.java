/** The command that summarises a capture. */
@NullMarked
package io.fabricwatch.cli.inspect;

import org.jspecify.annotations.NullMarked;
