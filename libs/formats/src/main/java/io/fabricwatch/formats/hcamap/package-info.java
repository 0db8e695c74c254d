/** The HCA map, from a plan's host port labels to Linux devices. */
@NullMarked
package io.fabricwatch.formats.hcamap;

import org.jspecify.annotations.NullMarked;
