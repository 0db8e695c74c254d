/** What is stored of each watched fabric: its standing, settings, schedule and silences. */
@NullMarked
package io.fabricwatch.compare.fabric;

import org.jspecify.annotations.NullMarked;
