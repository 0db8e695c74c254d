/** What the readers of live scans share: lines as bytes, and the assembly of a capture. */
@NullMarked
package io.fabricwatch.formats.scan;

import org.jspecify.annotations.NullMarked;
