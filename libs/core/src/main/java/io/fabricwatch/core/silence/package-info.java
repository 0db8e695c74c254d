/** Which deviations an operator has asked not to be failed for. */
@NullMarked
package io.fabricwatch.core.silence;

import org.jspecify.annotations.NullMarked;
