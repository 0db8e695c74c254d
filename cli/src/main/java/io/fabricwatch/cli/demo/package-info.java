/** The whole pipeline on an example fabric. */
@NullMarked
package io.fabricwatch.cli.demo;

import org.jspecify.annotations.NullMarked;
