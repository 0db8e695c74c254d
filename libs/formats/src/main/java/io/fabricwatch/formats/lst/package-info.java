/** The link lists of ibdiagnet and OpenSM. */
@NullMarked
package io.fabricwatch.formats.lst;

import org.jspecify.annotations.NullMarked;
