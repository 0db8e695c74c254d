/** Reports, and the same figures as metrics. */
@NullMarked
package io.fabricwatch.compare.report;

import org.jspecify.annotations.NullMarked;
