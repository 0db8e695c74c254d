/** The commands that check a plan and build its archive. */
@NullMarked
package io.fabricwatch.cli.plan;

import org.jspecify.annotations.NullMarked;
