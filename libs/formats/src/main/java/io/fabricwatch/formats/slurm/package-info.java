/** Slurm's topology files, its node list, and the other files that are made from a placement. */
@NullMarked
package io.fabricwatch.formats.slurm;

import org.jspecify.annotations.NullMarked;
