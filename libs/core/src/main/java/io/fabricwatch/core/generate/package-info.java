/** Generated fabrics and faults, for the demo, tests and benchmarks. */
@NullMarked
package io.fabricwatch.core.generate;

import org.jspecify.annotations.NullMarked;
