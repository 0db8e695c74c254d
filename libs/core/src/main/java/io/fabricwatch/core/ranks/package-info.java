/** How the ranks of a job are connected. Start from {@link io.fabricwatch.core.ranks.RankGraph}. */
@NullMarked
package io.fabricwatch.core.ranks;

import org.jspecify.annotations.NullMarked;
