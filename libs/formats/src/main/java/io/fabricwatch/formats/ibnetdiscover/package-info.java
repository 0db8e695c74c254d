/** The output of ibnetdiscover, in its usual layout and that of its -p option. */
@NullMarked
package io.fabricwatch.formats.ibnetdiscover;

import org.jspecify.annotations.NullMarked;
