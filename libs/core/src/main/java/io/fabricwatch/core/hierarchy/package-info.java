/** Which hosts are near each other: leaf groups, pods and roots, decided by majorities of cables. */
@NullMarked
package io.fabricwatch.core.hierarchy;

import org.jspecify.annotations.NullMarked;
