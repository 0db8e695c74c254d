/** Where input comes from, and which reader it needs. */
@NullMarked
package io.fabricwatch.formats;

import org.jspecify.annotations.NullMarked;
