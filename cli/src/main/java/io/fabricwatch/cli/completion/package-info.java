/** Tab completion for shells. */
@NullMarked
package io.fabricwatch.cli.completion;

import org.jspecify.annotations.NullMarked;
