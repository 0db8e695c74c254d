/** The audit command. */
@NullMarked
package io.fabricwatch.cli.audit;

import org.jspecify.annotations.NullMarked;
