/** The slurm command. */
@NullMarked
package io.fabricwatch.cli.slurm;

import org.jspecify.annotations.NullMarked;
