/** Parses and vets raw captures. */
@NullMarked
package io.fabricwatch.ingest;

import org.jspecify.annotations.NullMarked;
