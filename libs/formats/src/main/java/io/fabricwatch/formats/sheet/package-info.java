/** Reads workbooks and CSV as rows of text. */
@NullMarked
package io.fabricwatch.formats.sheet;

import org.jspecify.annotations.NullMarked;
