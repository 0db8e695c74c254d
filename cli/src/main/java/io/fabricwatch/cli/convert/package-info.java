/** The command that writes a capture or a plan in another format. */
@NullMarked
package io.fabricwatch.cli.convert;

import org.jspecify.annotations.NullMarked;
