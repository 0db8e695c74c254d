/** Sheets of text rows, written as a workbook or as CSV. */
@NullMarked
package io.fabricwatch.formats.table;

import org.jspecify.annotations.NullMarked;
