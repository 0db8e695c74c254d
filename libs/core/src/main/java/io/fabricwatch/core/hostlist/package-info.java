/** Slurm's short notation for lists of names, such as gpu[001-032]. */
@NullMarked
package io.fabricwatch.core.hostlist;

import org.jspecify.annotations.NullMarked;
