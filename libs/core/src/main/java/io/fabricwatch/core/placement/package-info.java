/** The hierarchy as a scheduler takes it: its own nodes and spelling, safe names, trees and blocks. */
@NullMarked
package io.fabricwatch.core.placement;

import org.jspecify.annotations.NullMarked;
