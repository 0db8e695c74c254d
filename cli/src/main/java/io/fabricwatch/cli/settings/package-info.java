/** The command that shows and sets a fabric's settings. */
@NullMarked
package io.fabricwatch.cli.settings;

import org.jspecify.annotations.NullMarked;
