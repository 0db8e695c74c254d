/** The serve command, and its way into the services. */
@NullMarked
package io.fabricwatch.cli.serve;

import org.jspecify.annotations.NullMarked;
