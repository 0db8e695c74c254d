/** The output of iblinkinfo. */
@NullMarked
package io.fabricwatch.formats.iblinkinfo;

import org.jspecify.annotations.NullMarked;
