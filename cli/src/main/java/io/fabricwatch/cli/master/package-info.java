/** Commands that show and change a fabric's master. */
@NullMarked
package io.fabricwatch.cli.master;

import org.jspecify.annotations.NullMarked;
