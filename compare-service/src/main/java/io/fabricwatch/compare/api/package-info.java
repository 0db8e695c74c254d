/** The HTTP routes of the compare service. */
@NullMarked
package io.fabricwatch.compare.api;

import org.jspecify.annotations.NullMarked;
