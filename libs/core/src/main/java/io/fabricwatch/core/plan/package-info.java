/** The labels and models of a plan, and what a plan has to say about a live fabric. */
@NullMarked
package io.fabricwatch.core.plan;

import org.jspecify.annotations.NullMarked;
