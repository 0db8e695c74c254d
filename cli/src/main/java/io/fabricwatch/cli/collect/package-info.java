/** The collector: scans a fabric and delivers the capture. */
@NullMarked
package io.fabricwatch.cli.collect;

import org.jspecify.annotations.NullMarked;
