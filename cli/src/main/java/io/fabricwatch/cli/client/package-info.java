/** The client of the HTTP API that commands share. */
@NullMarked
package io.fabricwatch.cli.client;

import org.jspecify.annotations.NullMarked;
