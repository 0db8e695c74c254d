/** Point-to-point cable lists, in every layout. */
@NullMarked
package io.fabricwatch.formats.workbook;

import org.jspecify.annotations.NullMarked;
