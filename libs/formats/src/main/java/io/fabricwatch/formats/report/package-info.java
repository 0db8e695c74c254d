/** A compliance report as CSV or as a work list. */
@NullMarked
package io.fabricwatch.formats.report;

import org.jspecify.annotations.NullMarked;
