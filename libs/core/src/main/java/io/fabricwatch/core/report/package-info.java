/** The verdict on a fabric at one time, with what it rests on. */
@NullMarked
package io.fabricwatch.core.report;

import org.jspecify.annotations.NullMarked;
