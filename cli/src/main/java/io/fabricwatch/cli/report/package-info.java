/** The command that makes and fetches compliance reports. */
@NullMarked
package io.fabricwatch.cli.report;

import org.jspecify.annotations.NullMarked;
