/** MPI hostfiles. */
@NullMarked
package io.fabricwatch.formats.hostfile;

import org.jspecify.annotations.NullMarked;
