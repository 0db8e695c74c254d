/** The command that shows how the watched fabrics stand. */
@NullMarked
package io.fabricwatch.cli.status;

import org.jspecify.annotations.NullMarked;
